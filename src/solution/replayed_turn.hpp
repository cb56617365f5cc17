#pragma once

#include <vector>

#include "geometry/vector.hpp"
#include "problem/diagram.hpp"

namespace dawson {

/// The way that a man takes in one move.
struct Route {
    std::vector<Square> squares;  ///< From where it sets out to where it lands.
    std::vector<Vector> leaps;    ///< The steps that its kind can make.
};

/// What a turn does to the board, as a diagram shows it.
struct ReplayedTurn {
    std::vector<Route> routes;  ///< One for each move of the turn.
    /// The squares that it empties, and then those on which it leaves a different man.
    std::vector<PlacedMan> changes;
};

}  // namespace dawson
