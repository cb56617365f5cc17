#pragma once

#include "conditions/rebirth/squares.hpp"
#include "rules/general_game.hpp"

namespace dawson {

// In Anti-Mars Circe, king and rook may castle from anywhere, by way of their rebirth squares.
// Such a move has the king's square as `from` and the rook's as `via`.

/// Appends the king's castlings that the plain rules would not list.
void add_castlings_from_afar(GeneralGame& game, const RebirthSquares& squares, const Mover& king,
                             MoveList& moves);

/// Takes king and rook to the squares from which they castle.
void gather_for_castling(MoveContext& play);

}  // namespace dawson
