#pragma once

#include <memory>

#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "rules/general_game.hpp"
#include "search/relevance/movers.hpp"

namespace dawson {

class FlightBound;
class RelevanceFilter;
class TranspositionTable;

/// Decides the last move of a solution on the general game, under any rules.
///
/// `NullMoveProofs` finds a few reasons why doing nothing would fail. `RelevanceFilter` then leaves
/// only the moves that could remove all of those reasons, and only these are played. Each question
/// is about the game's present position, which it leaves as it was.
class LastMove {
public:
    LastMove(GeneralGame& game, NodeCounter& counter);
    ~LastMove();

    /// Whether the side to move has a turn that reaches the goal.
    bool can_reach(const Goal& goal, Movers movers = {});
    /// The same, with the answer kept in the table.
    bool can_reach(const Goal& goal, TranspositionTable& table);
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
    /// The bound that `can_reach` and `can_force` try first.
    FlightBound& bound();

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace dawson
