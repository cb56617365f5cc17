#pragma once

#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// For a component whose path is not straight, like a rose's or a mao's: the lines that begin with
/// `step`, which is one of the component's `steps`.
std::vector<Line> bent_lines(const Board& board, Square from, const MoveComponent& component,
                             const Vector& step, const std::vector<Vector>& steps);

}  // namespace dawson
