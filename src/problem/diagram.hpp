#pragma once

#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/definition/piece_types.hpp"

namespace dawson {

/// A board and the men on it, as the input gives them. A king need not be marked royal.
struct Diagram {
    Board board;
    PieceTypes piece_types;
    std::vector<PlacedMan> men;  ///< One a square, in any order.
    /// Men that the input placed first on a square and then covered with another. Only a
    /// condition that keeps men under the board accepts any.
    std::vector<PlacedMan> buried;

    bool operator==(const Diagram&) const = default;
};

}  // namespace dawson
