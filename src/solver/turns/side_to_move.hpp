#pragma once

#include "rules/general_game.hpp"

namespace dawson {

/// Lets `side` start from the diagram. Only the side that did not move the pawn may take it en
/// passant.
inline void set_side_to_move(GeneralGame& game, Side side) {
    Position& position = game.position();
    position.set_turn(side);
    const EnPassant& right = game.rules().start.en_passant();
    const bool is_own =
        right.pawn != no_square && position.at(right.pawn).colour() == colour_of(side);
    position.set_en_passant(is_own ? EnPassant{} : right);
}

}  // namespace dawson
