#pragma once

#include <cstddef>

#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "search/relevance/relevance_filter.hpp"

namespace dawson {

/// Decides the last move of a solution on the general game, under any rules.
///
/// It first finds a few reasons why doing nothing would fail: the other king is not in check, has
/// a flight, or its side has a spare move. `RelevanceFilter` then leaves only the moves that could
/// remove all of those reasons, and only these are played. Each question is about the game's
/// present position, which it leaves as it was.
class LastMove {
public:
    LastMove(GeneralGame& game, NodeCounter& counter);

    /// Whether the side to move has a turn that reaches the goal.
    bool can_reach(const Goal& goal, Movers movers = {});
    /// Whether it has a turn after which the other side has one, and reaches the goal by each.
    bool can_force(const Goal& goal, Movers movers = {});
    /// Whether the side to move has a turn, and reaches the goal by each.
    bool must_reach(const Goal& goal);
    /// `GeneralGame::reached`, but quicker for mates and stalemates.
    bool reached(const Goal& goal);
    /// The game's candidates, less those that are sure to leave the mover in check.
    GeneralGame::MoveBuffer candidates();
    /// Visits the game's candidates that pass the filter.
    bool any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                       Movers movers = {});

private:
    [[nodiscard]] bool needs_immobility(const Goal& goal) const;
    bool has_move();
    void prove_check(RelevanceFilter& filter);
    bool prove_open_flights(RelevanceFilter& filter, std::size_t most_proofs);
    void prove_royal_moves(RelevanceFilter& filter, std::size_t most_proofs, const Goal* unreached);
    void prove_other_moves(RelevanceFilter& filter, std::size_t most_proofs, const Goal* unreached);
    bool prove_move(RelevanceFilter& filter, const Move& move, const Goal* unreached);
    void prove_unreached(RelevanceFilter& filter, const Goal& goal);
    bool is_preferred(const Move& move);

    GeneralGame& game_;
    NodeCounter& counter_;
    bool filters_;
    bool has_plain_mates_;
    bool has_free_choice_;
    bool has_free_kings_;
    bool has_plain_captures_;
    Move spare_move_;  // The last one that kept a side from having to reach the goal.
};

}  // namespace dawson
