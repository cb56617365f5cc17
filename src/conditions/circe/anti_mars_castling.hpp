#pragma once

#include "conditions/rebirth/rebirth_squares.hpp"
#include "rules/general_game.hpp"

namespace dawson {

// In Anti-Mars Circe, king and rook may castle from anywhere, by way of their rebirth squares.
// Such a move has the king's square as `from` and the rook's as `via`.

/// Appends the king's castlings that the plain rules would not list.
void add_anti_mars_castlings(GeneralGame& game, const RebirthSquareFinder& squares,
                             const Mover& king, MoveList& moves);

/// Takes king and rook to the squares from which they castle.
void place_for_castling(MoveContext& play);

}  // namespace dawson
