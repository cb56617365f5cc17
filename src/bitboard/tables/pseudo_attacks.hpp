#pragma once

#include <array>

#include "bitboard/tables/bitboard.hpp"
#include "core/side.hpp"

namespace dawson::bits {

/// A set for each square, and an empty one for `nowhere`.
using SquareMap = std::array<Bitboard, nowhere + 1>;

/// What the orthodox men attack on an empty board. For all but pawns the relation is symmetric.
struct PseudoAttacks {
    SquareMap king{};
    SquareMap knight{};
    SquareMap bishop{};
    SquareMap rook{};
    BySide<SquareMap> pawn_captures{};
    /// The squares from which a pawn of the side attacks this one.
    BySide<SquareMap> pawn_sources{};
    Bitboard squares = 0;         ///< The board without its holes.
    BySide<Bitboard> steppers{};  ///< Where a pawn may step from.
    BySide<Bitboard> long_steppers{};
    BySide<Bitboard> far_end{};
};

}  // namespace dawson::bits
