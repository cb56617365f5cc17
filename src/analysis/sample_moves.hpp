#pragma once

#include <optional>
#include <vector>

#include "problem/diagram.hpp"

namespace dawson {

/// Where a white man can go among a few black pawns, to show how its kind moves.
struct SampleMoves {
    Diagram diagram;  ///< Its first man is the one that moves.
    std::vector<Square> destinations;
    std::vector<Square> victims;
};

/// From d4, or else from the middle of a cube. Nothing if the man has no move on either board.
std::optional<SampleMoves> sample_moves(Kind kind);

}  // namespace dawson
