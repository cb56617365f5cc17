#pragma once

#include "pieces/move_tables.hpp"

namespace dawson {

/// Appends the moves of the kind's gaits that cannot be read off the tracks from one square:
/// those of several legs, and those over a hurdle anywhere on the board.
void add_roaming_moves(const MoveTables& move_tables, Kind kind, const MoveGenContext& context,
                       MoveList& moves);

}  // namespace dawson
