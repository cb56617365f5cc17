#pragma once

#include "bitboard/position/bit_position.hpp"

namespace dawson::bits {

/// Whether `is_too_far_from_mate` knows anything of a mate by these men, all those of one side.
/// With more of them it would seldom pay.
inline bool has_mating_distance(const BitPosition& position, Bitboard men) {
    return (men & (position.diagonals() | position.straights())) == 0 &&
           count(men) + 2 * count(men & position.knights()) <= 5;
}

/// A lower bound for orthodox selfmates in which the other side has only a king, pawns and knights.
/// True only if it could not mate the side to move within so many turns, even in help play.
///
/// Such a mate is a single check by a pawn or a knight that has just arrived. For each square that
/// one could reach and each square that it would attack from there, the bound adds up our moves:
/// those of our king to that square, of a victim for each capture of the pawn, and of a blocker for
/// each flight that their king and their other men could not guard with the moves left. These are
/// moves of different men, so none is counted twice. All men pass through all others, so no real
/// line is shorter.
///
/// Their pawns promote to knights only, since the defender is free to keep to that.
///
/// The rules must satisfy `ShortSelfmates::covers`. Both sides must have a king, and neither the
/// right to castle.
bool is_too_far_from_mate(const BitPosition& position, int turns);

}  // namespace dawson::bits
