#pragma once

#include <vector>

#include "puzzles/common/move_graph.hpp"

namespace dawson {

/// Squares that are all joined to each other, as those of a rank are for a rook.
using Clique = std::vector<Square>;

/// Splits the squares of an undirected graph into few cliques; into more if it is stopped early.
/// No independent placement has more
/// men than there are cliques.
std::vector<Clique> cover_with_cliques(const Graph& graph, const StopCheck& should_stop);

}  // namespace dawson
