#pragma once

#include "puzzles/common/move_graph.hpp"
#include "puzzles/common/puzzle_answer.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// Seeks a Hamiltonian path or cycle: an order of all squares in which each leads to the next and,
/// if `closed`, the last to the first.
PuzzleAnswer find_tour(const Graph& moves, bool closed, WorkBudget& budget);

}  // namespace dawson
