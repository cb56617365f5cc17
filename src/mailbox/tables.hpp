#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/key.hpp"
#include "core/side.hpp"
#include "mailbox/hands.hpp"
#include "mailbox/mask128.hpp"
#include "pieces/definition/man.hpp"

namespace dawson::mailbox {

/// Twice the number of a kind, from 1 for the king, plus one for Black. An empty square has 0.
using Piece = std::uint8_t;

inline constexpr int most_squares = 96;
inline constexpr int most_pieces = 32;

template <class Value>
using BySquare = std::array<Value, most_squares>;

constexpr Piece piece_of(int number, Side side) {
    return static_cast<Piece>(2 * number + (side == Side::white ? 0 : 1));
}

struct PieceTable {
    BySquare<Mask128> reach;    ///< By origin: where it could go, if the other men stood right.
    BySquare<Mask128> sources;  ///< The same by destination.
    BySquare<Mask128> passes;   ///< By origin: the squares that any of its moves passes.
    BySquare<Mask128> range;    ///< By origin: where any number of moves can take it.
    BySquare<Key> keys;
    Mask128 squares;  ///< Where it may stand.
    int hurdles = 0;  ///< How many men its captures pass.
    Piece promoted = 0;
    Hand in_hand = 0;  ///< What its captor gains.
    bool is_pawn = false;
    BySquare<std::int16_t> worth;
    bool only_guards = false;
};

struct Tables {
    std::array<PieceTable, most_pieces> pieces;
    BySquare<BySquare<Mask128>> passed;  ///< By destination and origin.
    BySquare<BySquare<Mask128>> beyond;  ///< By origin and a passed square: the destinations.
    BySquare<Mask128> lines;             ///< By destination: all that is passed on the way to it.
    BySide<BySquare<Mask128>> sources;   ///< Of all the side's pieces together.
    BySide<Mask128> promotion_zone;
    BySquare<Mask128> files;  ///< By any of their squares.
    BySide<std::vector<Piece>> drops;
    HandLayout hands;
    std::size_t first_own_kind = 0;
    bool kings_may_face = true;

    [[nodiscard]] Piece piece(Kind kind, Side side) const {
        const auto index = static_cast<std::size_t>(kind) - first_own_kind;
        return piece_of(kind == Kind::king ? 1 : 2 + static_cast<int>(index), side);
    }
};

}  // namespace dawson::mailbox
