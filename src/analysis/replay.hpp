#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/function_ref.hpp"
#include "rules/general_game.hpp"
#include "solution/replayed_turn.hpp"
#include "solution/tree.hpp"
#include "solver/control/search_limits.hpp"

// A solution tree holds only the descriptions of its turns. These functions play the turns again,
// for those who need the positions.

namespace dawson {

/// The game at the diagram, with `side` to move.
GeneralGame game_for(const std::shared_ptr<const Rules>& rules, Side side);

/// Calls `visit` with `side` to move, after skipping the other side's turn if need be.
bool with_side_to_move(GeneralGame& game, Side side, FunctionRef<bool()> visit);

/// Plays the node's turn, and calls `visit` in the position after it. It does nothing if the
/// position has no such turn.
void replay_turn(GeneralGame& game, const SolutionNode& node, FunctionRef<void()> visit);

/// All that stands on the board, holes included, in the order of the squares.
std::vector<PlacedMan> occupants_of(const Position& position);

/// Plays the turns of solution trees as they arrive in preorder.
class TreeReplayer {
public:
    /// The limits must outlive the replayer.
    TreeReplayer(std::shared_ptr<const Rules> rules, const SearchLimits& limits)
        : rules_(std::move(rules)), limits_(limits) {}

    /// `depth` turns lead from the diagram to this one. Nothing if it or one of those is not found,
    /// which may happen once the limits have run out.
    std::optional<ReplayedTurn> play(const SolutionNode& node, std::size_t depth);

private:
    std::shared_ptr<const Rules> rules_;
    const SearchLimits& limits_;
    std::vector<std::unique_ptr<GeneralGame>> games_;  ///< After each turn of the current line.
};

}  // namespace dawson
