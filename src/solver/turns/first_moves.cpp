#include "solver/turns/first_moves.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "solver/turns/move_order.hpp"

namespace dawson {
namespace {

std::vector<Turn> with_self_checks(GeneralGame& game, std::vector<Turn> turns) {
    std::vector<Turn> all;
    for (const Move& move : game.candidates()) {
        game.any_outcome_despite_check(move, [&] {
            all.push_back(game.last_turn());
            return false;
        });
    }
    for (Turn& turn : turns) {
        if (std::find(all.begin(), all.end(), turn) == all.end()) all.push_back(std::move(turn));
    }
    sort_turns(game, all);
    return all;
}

}  // namespace

FirstMoves first_moves(Searcher& searcher, const StipulationCursor& cursor,
                       const Options& options) {
    const std::vector<Turn> legal = turns_of(searcher, cursor);
    const int first = options.start_move_number.empty() ? 1 : options.start_move_number.front();
    const int last = options.up_to_move_number.empty() ? std::numeric_limits<int>::max()
                                                       : options.up_to_move_number.front();
    FirstMoves moves;
    int number = 0;
    for (Turn& turn : with_self_checks(searcher.game(), legal)) {
        if (++number < first || number > last) continue;
        const bool is_legal = std::find(legal.begin(), legal.end(), turn) != legal.end();
        if (is_legal) moves.legal.push_back(turn);
        moves.entries.push_back({std::move(turn), number, is_legal});
    }
    return moves;
}

}  // namespace dawson
