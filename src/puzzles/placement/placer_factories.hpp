#pragma once

#include "puzzles/common/move_graph.hpp"
#include "puzzles/placement/attack_patterns.hpp"
#include "puzzles/placement/placer.hpp"

namespace dawson {

// The methods among which `make_placer` chooses.

/// For men whose attacks form a graph: a local search finds, and a complete search proves and
/// counts. They are searches of our own because the proofs are mostly pigeonhole arguments and the
/// counts run into millions, and a SAT solver is slow at both.
std::unique_ptr<Placer> make_independence_placer(const Graph& attacks);
std::unique_ptr<Placer> make_domination_placer(const Graph& attacks);

/// For any man, hoppers and lame leapers too: asks CaDiCaL.
std::unique_ptr<Placer> make_clause_placer(const Ways& ways, Aim aim);

}  // namespace dawson
