#pragma once

#include <vector>

#include "core/square_set.hpp"
#include "geometry/board.hpp"

namespace dawson {

/// 0 for a dark square, 1 for a light one. Only for finite squares.
inline int shade_of(const Board& board, Square square) {
    const Vector point = board.coordinates(square);
    return (point[0] + point[1] + point[2] + point[3]) % 2;
}

inline SquareSet set_of(const std::vector<Square>& squares) {
    SquareSet set;
    for (const Square square : squares) set.insert(square);
    return set;
}

/// For a register, in which 0 means "none".
constexpr std::uint64_t stored(Square square) { return static_cast<std::uint32_t>(square + 1); }
constexpr Square stored_square(std::uint64_t value) { return static_cast<Square>(value - 1); }

/// A king's steps on the board.
inline std::vector<Vector> king_steps(const Board& board) {
    return orientations({{1}, {1, 1}, {1, 1, 1}, {1, 1, 1, 1}}, board.axes());
}

/// The length of the shortest leap from one finite square to another, across any seam.
double separation(const Board& board, Square from, Square to);

}  // namespace dawson
