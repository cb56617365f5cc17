#pragma once

#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// The lines of a gait that bends which begin with `step`, one of all the gait's `steps`.
std::vector<Line> bent_lines(const Board& board, Square from, const MoveComponent& component,
                             const Vector& step, const std::vector<Vector>& steps);

}  // namespace dawson
