#pragma once

#include "rules/general_game.hpp"

namespace dawson {

/// Lets `side` start from the diagram. Only the side that did not move the pawn may take it en
/// passant.
void set_side_to_move(GeneralGame& game, Side side);

}  // namespace dawson
