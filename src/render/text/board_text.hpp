#pragma once

#include <map>
#include <string>

#include "geometry/board.hpp"

namespace dawson {

/// What to print on each square that is not simply empty: a few characters, such as `-CA`. What
/// follows a slash goes on the line below.
using SquareLabels = std::map<Square, std::string>;

/// Whether the board is small enough to be drawn.
bool can_draw(const Board& board);

/// The board in Popeye's style. Seams show in the frame, levels stand side by side, and the
/// squares at infinity follow on a line of their own.
std::string board_text(const Board& board, const SquareLabels& labels);

}  // namespace dawson
