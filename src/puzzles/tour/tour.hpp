#pragma once

#include "puzzles/common/move_graph.hpp"
#include "puzzles/common/puzzle_answer.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// Seeks an order of all squares in which each leads to the next and, if `closed`, the last to the
/// first.
Finding find_tour(const Graph& moves, bool closed, Budget& budget);

}  // namespace dawson
