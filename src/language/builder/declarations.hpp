#pragma once

#include "language/builder/draft.hpp"
#include "problem/diagram.hpp"

namespace dawson {

/// Takes what follows the keyword `Board`. What it does not name stays as in `before`.
Board read_board(const Phrase& keyword, Phrases& phrases, const Board& before);

/// Reads the commands that give squares and codes their meaning, wherever they stand before the
/// twins: `Board`, `Define`, and a shape among the conditions. Returns the shape of `Board` alone.
Shape read_board_and_roster(const Draft& draft, Diagram& diagram);

}  // namespace dawson
