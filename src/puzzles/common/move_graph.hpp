#pragma once

#include <vector>

#include "pieces/move_tables.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// For each square, the other squares that it leads to: each once, in rising order.
using Graph = std::vector<std::vector<Square>>;

/// Where a white man of the kind can move on the empty board.
/// Throws `InputError` if the moves are too many to keep, and `Stopped`.
Graph move_graph(const MoveTables& move_tables, Kind kind, const StopCheck& should_stop = {});

/// Whether the kind's attacks on the empty board are all that a placement depends on. That holds
/// for leapers, and for riders, because a man that blocks a rider attacks the rest of the line
/// itself.
bool attacks_form_graph(const MoveTables& move_tables, Kind kind);

/// What such a man attacks on the empty board. Throws like the above.
Graph attack_graph(const MoveTables& move_tables, Kind kind, const StopCheck& should_stop = {});

Graph reversed(const Graph& graph);

/// With every arc in both directions.
Graph undirected(const Graph& graph);

bool has_arc(const Graph& graph, Square from, Square to);

/// The squares of the graph, in rising order.
std::vector<Square> squares_of(const Graph& graph);

}  // namespace dawson
