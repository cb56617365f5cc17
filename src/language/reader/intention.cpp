#include "language/reader/intention.hpp"

#include <algorithm>

#include "language/builder/name_resolver.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Without the number before it, and the signs after it.
std::string_view bare_move(std::string_view text) {
    const std::size_t start = text.find_first_not_of("0123456789");
    if (start != std::string_view::npos && start > 0 && text[start] == '.') {
        text.remove_prefix(std::min(text.find_first_not_of('.', start), text.size()));
    }
    return text.substr(0, text.find_last_not_of("!?+#,;") + 1);
}

}  // namespace

bool looks_like_move(std::string_view text) {
    constexpr auto none = std::string_view::npos;
    return text.find_first_of("0123456789-*") != none &&
           text.find_first_not_of("0123456789.") != none && text.find_first_of(" \t,;\"") == none &&
           text.front() != '#' && bare_move(text) == text;
}

void read_intention(std::span<const Token> words, Intention& intention) {
    intention.place = words.front().place;
    std::vector<std::string>* moves = &intention.keys;
    for (const Token& word : words) {
        const std::string_view move = bare_move(word.text);
        const bool has_digits_only =
            word.text.find_first_not_of("0123456789.") == std::string::npos;
        if (is_number(word.text)) {
            intention.solutions = NameResolver::number(word);
        } else if (has_digits_only && !move.empty()) {
            const std::size_t length = word.text.find_last_not_of('.') + 1;
            intention.branching = NameResolver::joined_numbers(word.part(0, length), '.');
        } else if (fold_keyword(word.text) == "try") {
            moves = &intention.tries;
        } else if (fold_keyword(move) == "ep." && !moves->empty()) {
            moves->back() += " ep.";
        } else if (!move.empty()) {
            (word.text.ends_with('?') ? intention.tries : *moves).emplace_back(move);
        }
    }
    if (intention.empty() || (moves == &intention.tries && moves->empty())) {
        throw InputError("expected a number or a move after 'Intended'", intention.place);
    }
}

}  // namespace dawson
