#pragma once

#include <vector>

#include "rules/general_game.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// The way that a man takes in one move.
struct Route {
    std::vector<Square> squares;  ///< From where it sets out to where it lands.
    std::vector<Vector> leaps;    ///< The steps that its kind can make.
};

/// The game in which `side` makes the first move.
GeneralGame game_for(const std::shared_ptr<const Rules>& rules, Side side);

/// Plays the node's turn, and calls `visit` in the position after it with the route of each move.
/// It does nothing if the position has no such turn.
void replay(GeneralGame& game, const SolutionNode& node,
            FunctionRef<void(const std::vector<Route>&)> visit);

}  // namespace dawson
