#pragma once

#include <vector>

#include "geometry/board.hpp"

namespace dawson {

/// The image of each square.
using SquareMap = std::vector<Square>;

/// The group of a board's reflections, rotations and shifts across its seams, the identity first.
/// They map lines to lines and, if `keeps_ranks`, leave each square on its rank. On a very large
/// board the shifts are left out.
std::vector<SquareMap> board_symmetries(const Board& board, bool keeps_ranks);

}  // namespace dawson
