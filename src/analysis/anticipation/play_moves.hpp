#pragma once

#include <array>
#include <optional>
#include <set>

#include "analysis/anticipation/matrix.hpp"
#include "analysis/solver_cache.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// The moves of a solution, each as its half-move and the coordinates of its two squares.
using PlayMoves = std::set<std::array<int, 5>>;

/// Those of the first few solutions with their variations. Nothing if the twin cannot be solved
/// within the limits, or at all.
std::optional<PlayMoves> play_moves_of(SolverCache& solver_cache, const Twin& twin,
                                       const SearchLimits& limits);

/// Doubles the weight of the kings and of the men that move, since they make the matrix.
void weigh_by_play(Matrix& matrix, const Diagram& diagram, const PlayMoves& moves);

/// From 0 to 1: the share of the moves that both have, once those of `matrix` are transformed.
double play_similarity(const Matrix& matrix, const PlayMoves& own, const MatrixTransform& transform,
                       const PlayMoves& other);

}  // namespace dawson
