#include "language/builder/name_resolver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "geometry/square_names.hpp"
#include "language/keywords/commands.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/hunter.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

bool starts_at_infinity(std::string_view text) {
    return text.size() >= 2 && to_lower(text[0]) == 'p' &&
           (to_lower(text[1]) == 'x' || to_lower(text[1]) == 'y');
}

/// Says which word a part is from, unless it is all of it.
std::string within(const Token& part, const Token& whole) {
    if (part.text.size() == whole.text.size()) return in_quotes(part.text);
    return in_quotes(part.text) + " in " + in_quotes(whole.text);
}

Colour colour_named(const Phrase& phrase) {
    if (static_cast<ColourWord>(phrase.row) == ColourWord::total_invisible) {
        throw InputError("Dawson does not play TotalInvisible men", phrase.head.place);
    }
    return static_cast<Colour>(phrase.row + 1);
}

}  // namespace

void require_count(const Phrase& phrase, std::size_t count, std::size_t least, std::size_t most,
                   std::string_view wanted) {
    if (count >= least && count <= most) return;
    throw InputError(fmt::format("{} takes {}, not {}", in_quotes(phrase.head.text), wanted, count),
                     phrase.head.place);
}

int NameResolver::number(const Token& word) {
    if (!is_number(word.text)) {
        throw InputError("expected a number, not " + in_quotes(word.text), word.place);
    }
    int value = 0;
    const char* end = word.text.data() + word.text.size();
    if (std::from_chars(word.text.data(), end, value).ec != std::errc() || value > 1'000'000'000) {
        throw InputError("the number " + in_quotes(word.text) + " is too large", word.place);
    }
    return value;
}

std::vector<int> NameResolver::joined_numbers(const Token& word, char joint) {
    std::vector<int> numbers;
    for (std::size_t start = 0; start <= word.text.size();) {
        const std::size_t end = std::min(word.text.find(joint, start), word.text.size());
        numbers.push_back(number(word.part(start, end - start)));
        start = end + 1;
    }
    return numbers;
}

bool NameResolver::is_wide() const { return board().width() > 26; }

// 0 if the text does not start with the name of a square.
std::size_t NameResolver::square_length(std::string_view text) const {
    const bool is_wide_file = is_wide() && text.size() > 2 && text[0] == 'p' && is_digit(text[2]);
    if (starts_at_infinity(text) && !is_wide_file) return 2;
    std::size_t length = 0;
    while (length < text.size() && is_letter(text[length])) ++length;
    if (length == 0 || length > (is_wide() ? 2 : 1) || length == text.size()) return 0;
    if (!is_digit(text[length])) return 0;
    while (length < text.size() && (is_digit(text[length]) || text[length] == ':')) ++length;
    return length;
}

void NameResolver::each_square(const Token& word, std::size_t start,
                               FunctionRef<void(Square)> visit) const {
    while (start < word.text.size()) {
        const std::size_t length = square_length(word.text.substr(start));
        const Token name = word.part(start, length > 0 ? length : std::string_view::npos);
        const auto square = find_square(board(), name.text);
        if (!square) {
            throw InputError(fmt::format("{} is not a square of the board {}", within(name, word),
                                         board_name(board())),
                             name.place);
        }
        visit(*square);
        start += name.text.size();
    }
}

std::vector<Square> NameResolver::squares(std::span<const Token> words) const {
    std::vector<Square> found;
    for (const Token& word : words) {
        each_square(word, 0, [&](Square square) { found.push_back(square); });
    }
    return found;
}

// Of the code that the text starts with; all of it if no square follows.
std::size_t NameResolver::code_length(std::string_view text) const {
    const std::size_t slash = text.find('/');
    const std::size_t start = slash == std::string_view::npos ? 0 : slash + 1;
    for (std::size_t length = start + 1; length <= start + 2 && length < text.size(); ++length) {
        const std::string_view rest = text.substr(length);
        if (square_length(rest) == 0) continue;
        // `KPxa1` and `KPx` are a king at infinity, but `KPx1` is a knight hopper.
        const bool at_infinity =
            square_length(rest) == 2 && rest[0] == 'P' && board().shape() == Shape::projective;
        if (starts_at_infinity(rest) && rest.size() > 2 && is_digit(rest[2]) && !is_wide())
            continue;
        if (!is_wide() || (!is_lower(text[length - 1]) && (is_lower(rest[0]) || at_infinity))) {
            return length;
        }
    }
    return text.size();
}

Kind NameResolver::kind(const Token& code) { return kind(code, code); }

Kind NameResolver::kind(const Token& code, const Token& whole) {
    PieceTypes& piece_types = diagram_.piece_types;
    if (const auto found = piece_types.find(code.text, language_)) return *found;
    const std::size_t slash = code.text.find('/');
    if (slash != std::string_view::npos) {
        const Kind away = kind(code.part(0, slash), whole);
        const Kind home = kind(code.part(slash + 1), whole);
        try {
            const Kind both = hunter(piece_types, away, home, language_);
            if (piece_types.defined().size() <= max_defined_kinds) return both;
            throw InputError("the problem is past the limit of 256 hunters and defined men");
        } catch (const InputError& fault) {
            throw fault.at(code.place);
        }
    }
    std::string advice;
    if (const auto english = piece_types.find(code.text, Language::english)) {
        advice = "; did you mean " + in_quotes(piece_types.code(*english, language_)) + "?";
    } else if (is_wide() && code.text.size() > 2) {
        advice =
            "; on a board of more than 26 files, write men in capitals and files in lower case";
    }
    throw InputError("unknown man " + within(code, whole) + advice, code.place);
}

void NameResolver::men(Phrases& phrases, Place place) {
    while (phrases.at(Topic::colour)) {
        const Phrase* last = &phrases.take();
        Man pattern(colour_named(*last), Kind::none);
        while (phrases.at(Topic::attribute)) {
            last = &phrases.take();
            pattern = pattern.with(attribute_catalogue()[last->row].attribute);
        }
        const std::span<const Token> words = phrases.values(*last);
        for (std::size_t index = 0; index < words.size(); ++index) {
            const std::size_t length = code_length(words[index].text);
            const Man man = pattern.with(kind(words[index].part(0, length), words[index]));
            const bool is_bare = length == words[index].text.size();
            if (is_bare && index + 1 == words.size()) {
                throw InputError("expected a square after " + in_quotes(words[index].text),
                                 words[index].place);
            }
            const Token& word = words[is_bare ? ++index : index];
            each_square(word, is_bare ? 0 : length, [&](Square at) { place({at, man}, word); });
        }
    }
}

std::vector<PlacedMan> NameResolver::men_in_hand(Phrases& phrases) {
    std::vector<PlacedMan> men;
    while (phrases.at(Topic::colour)) {
        const Phrase& phrase = phrases.take();
        const Colour colour = colour_named(phrase);
        for (const Token& word : phrases.values(phrase)) {
            // As in Forsyth, a dot announces a code of two letters.
            for (std::size_t at = 0; at < word.text.size();) {
                const bool is_long = word.text[at] == '.';
                const Token code = is_long ? word.characters(at + 1, 2) : word.characters(at, 1);
                men.push_back({no_square, Man(colour, kind(code, word))});
                at += is_long ? 3 : 1;
            }
        }
    }
    return men;
}

}  // namespace dawson
