#include "search/graph/general_moves.hpp"

#include <algorithm>

#include "search/and_or/general_defence_score.hpp"
#include "search/relevance/relevance_filter.hpp"

namespace dawson {

bool GeneralMoves::any_move(FunctionRef<bool(const Move&)> visit) {
    if (!RelevanceFilter::applies(game_.rules())) {
        const Game::MoveBuffer moves = game_.candidates();
        return std::any_of(moves.begin(), moves.end(), visit);
    }
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        filter.prove_illegal();
    }
    return last_move_.any_candidate(filter, visit);
}

bool GeneralMoves::fits(const Move& move) {
    const Rules& rules = game_.rules();
    return rules.has_free_choice() && game_.is_generated(move);
}

bool GeneralMoves::any_help_turn(const StipulationCursor& /*cursor*/, Visit /*is_known_to_fail*/,
                                 Visit visit) {
    return any_move([&](const Move& move) {
        counter_.count();
        return game_.any_outcome(move, visit);
    });
}

bool GeneralMoves::may_reach_in_check(const Goal& goal) {
    if (!RelevanceFilter::applies(game_.rules())) return true;
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        filter.prove([&] { return !game_.reached(goal); });
    }
    return last_move_.any_candidate(filter, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_despite_check(move, [&] { return game_.reached(goal); });
    });
}

std::optional<int> GeneralMoves::count_misses(const Goal& goal, int limit) {
    bool has_turn = false;
    int misses = 0;
    any_move([&](const Move& move) {
        counter_.count();
        return game_.any_outcome(move, [&] {
            has_turn = true;
            return !last_move_.reached(goal) && ++misses == limit;
        });
    });
    return has_turn ? std::optional(misses) : std::nullopt;
}

int GeneralMoves::defence_score() { return dawson::defence_score(game_); }

}  // namespace dawson
