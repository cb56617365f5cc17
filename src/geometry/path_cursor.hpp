#pragma once

#include <vector>

#include "geometry/board.hpp"

namespace dawson {

/// Follows a bent path, such as a rose's, over a board. The steps are given as they look from the
/// start. After a seam that turns the board over, the cursor mirrors all later steps.
class PathCursor {
public:
    PathCursor(const Board& board, Square start) : board_(&board), square_(start) {}

    /// Makes the step and returns the new square. Once it is off the board that is always
    /// `no_square`.
    Square step(const Vector& vector);

    [[nodiscard]] Square square() const { return square_; }
    bool operator==(const PathCursor&) const = default;

private:
    const Board* board_;
    Square square_;
    Vector mirror_{1, 1, 1, 1};
};

/// Whether a step along a rank or a file leaves the board.
bool is_on_edge(const Board& board, Square square);

/// Every leap from one finite square to another that is shorter than the sides of the board.
/// Without seams there is exactly one.
std::vector<Vector> leaps_between(const Board& board, Square from, Square to);

}  // namespace dawson
