#pragma once

#include <vector>

#include "geometry/board.hpp"

namespace dawson {

/// Draws a bent line over a board. Its steps are given as they look from the start: a seam that
/// turns the board over turns all later steps with it.
class Pen {
public:
    Pen(const Board& board, Square start) : board_(&board), square_(start) {}

    /// Steps on and returns the new square. Once it is off the board that is always `no_square`.
    Square step(const Vector& vector);

    [[nodiscard]] Square square() const { return square_; }
    bool operator==(const Pen&) const = default;

private:
    const Board* board_;
    Square square_;
    Vector mirror_{1, 1, 1, 1};
};

/// Whether a step along a rank or a file leaves the board.
bool is_on_rim(const Board& board, Square square);

/// Every leap from one finite square to another that is shorter than the sides of the board.
/// Without seams there is exactly one.
std::vector<Vector> leaps_between(const Board& board, Square from, Square to);

}  // namespace dawson
