#include "formats/fen/fen_problem.hpp"

#include <algorithm>

#include "language/stipulation/read_stipulation.hpp"
#include "notation/fen.hpp"
#include "notation/move_text.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

std::size_t fen_field_count(std::span<const Token> words) {
    const auto require = [&](std::size_t index, bool fits, std::string_view wanted) {
        if (fits) return;
        throw InputError(
            "expected " + std::string(wanted) + ", not " + in_quotes(words[index].text),
            words[index].place);
    };
    const auto has = [&](std::size_t index) {
        return index < words.size() && words[index].text != ";";
    };
    if (!has(1)) return 1;
    require(1, words[1].text == "w" || words[1].text == "b", "'w' or 'b' for the side to move");
    if (!has(2)) return 2;
    require(2, words[2].text == "-" || words[2].text.find_first_not_of("KQkq") == std::string::npos,
            "'-' or letters of 'KQkq' for castling");
    if (!has(3)) return 3;
    require(3, words[3].text == "-" || words[3].text.size() == 2, "'-' or the en passant square");
    std::size_t count = 4;
    while (count < 6 && has(count) && is_number(words[count].text)) ++count;
    return count;
}

}  // namespace

std::vector<Token> words_of(const Token& text) {
    std::vector<Token> words;
    const std::string_view all = text.text;
    for (std::size_t at = all.find_first_not_of(" \t"); at < all.size();) {
        std::size_t end = all[at] == ';' ? at + 1 : all.find_first_of(" \t;", at);
        if (all[at] == '"') end = std::min(all.find('"', at + 1), all.size() - 1) + 1;
        words.push_back(text.part(at, end - at));
        at = all.find_first_not_of(" \t", end);
    }
    return words;
}

Problem take_fen_problem(std::span<const Token>& words) {
    Problem problem;
    Setting& setting = problem.twins.emplace_back().setting;
    setting.place = words[0].place;
    setting.diagram.men.reserve(32);
    const auto place = [&](const PlacedMan& man, const Token&) {
        setting.diagram.men.push_back(man);
    };
    if (words[0].text.find('/') == std::string_view::npos) {
        throw InputError("expected a FEN, not " + in_quotes(words[0].text), words[0].place);
    }
    const std::size_t count = fen_field_count(words);
    read_fen(words.first(count), setting, place);
    words = words.subspan(count);
    return problem;
}

bool looks_like_move(std::string_view text) {
    MoveText read;
    read.read({text, {}});
    return read.moves.size() == 1 && read.moves[0].text == text;
}

void intend_key(Twin& twin, const Token& move) {
    const std::string_view bare = move.text.substr(0, move.text.find_last_not_of("!?+#,") + 1);
    if (bare.empty()) return;
    if (!looks_like_move(bare))
        throw InputError("expected a move, not " + in_quotes(move.text), move.place);
    twin.intention.keys.emplace_back(bare);
    twin.intention.place = move.place;
}

void stipulate(Problem& problem, const Token& text, const ReadOptions& options,
               std::string_view advice) {
    Setting& setting = problem.twins.front().setting;
    const std::string_view chosen = text.text.empty() ? options.stipulation : text.text;
    if (!chosen.empty()) {
        setting.stipulation =
            read_stipulation(chosen, StipulationStyle::traditional, setting.diagram.board,
                             Language::english, text.place);
        if (setting.stipulation.a_to_b)
            throw InputError("'a=>b' needs two positions", setting.place);
    } else if (options.needs_stipulation) {
        throw InputError("the position has no stipulation; " + std::string(advice), setting.place);
    }
}

}  // namespace dawson
