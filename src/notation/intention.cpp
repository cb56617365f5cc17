#include "notation/intention.hpp"

#include <algorithm>
#include <vector>

#include "notation/move_text.hpp"

namespace dawson {
namespace {

/// `Ra6 bxa6 2.b7#` and `Ra6 bxa6 b7#` are lines whose first number is left out.
void number_first_move(std::vector<WrittenMove>& moves) {
    if (moves.size() < 2 || moves.front().number > 0) return;
    const auto numbered =
        std::ranges::find_if(moves, [](const auto& move) { return move.number > 0; });
    const bool only_last_mates =
        moves.back().mates && std::ranges::count(moves, true, &WrittenMove::mates) == 1;
    if (numbered == moves.end() ? only_last_mates : numbered->number == 2 || numbered->follows_dots)
        moves.front().number = 1;
}

/// Whether the move at `index`, which has no number, is listed beside the first move before it
/// instead of answering it.
bool goes_on_with_list(const std::vector<WrittenMove>& moves, std::size_t index) {
    const WrittenMove& move = moves[index];
    const WrittenMove& before = moves[index - 1];
    if (move.follows_dots) return false;
    if (before.number == 0 || before.is_before_comma) return true;
    const bool line_goes_on = index + 1 < moves.size() && moves[index + 1].number > before.number;
    return !line_goes_on && !before.is_try && (move.is_key || move.is_try);
}

/// The moves that start a line, or stand alone.
std::vector<WrittenMove> first_moves_of(std::vector<WrittenMove> moves) {
    number_first_move(moves);
    // The earliest numbered move shows how lines start: `1.`, `1...` or, in a game, `20.`.
    const auto ply = [](const WrittenMove& move) {
        return 2 * move.number + (move.follows_dots ? 1 : 0);
    };
    int first_ply = 0;
    for (const WrittenMove& move : moves) {
        if (move.number > 0 && (first_ply == 0 || ply(move) < first_ply)) first_ply = ply(move);
    }
    std::vector<WrittenMove> firsts;
    bool is_first = true;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (moves[index].number > 0) {
            is_first = ply(moves[index]) == first_ply;
        } else if (index > 0) {
            is_first =
                moves[index].follows_try_label || (is_first && goes_on_with_list(moves, index));
        }
        if (is_first) firsts.push_back(moves[index]);
    }
    return firsts;
}

}  // namespace

void read_intention(std::span<const Token> words, Intention& intention) {
    intention.place = words.front().place;
    MoveText text;
    for (const Token& word : words) text.read(word);
    if (text.unread) throw InputError(*text.unread);
    text.resolve_french_kings();
    if (text.count) intention.solutions = text.count;
    if (!text.branching.empty()) intention.branching = text.branching;
    for (const WrittenMove& move : first_moves_of(text.moves)) {
        (move.is_try ? intention.tries : intention.keys).push_back(move.text);
    }
    if (intention.empty() || (text.lists_tries && intention.tries.empty())) {
        throw InputError("expected a number or a move after 'Intended'", intention.place);
    }
}

}  // namespace dawson
