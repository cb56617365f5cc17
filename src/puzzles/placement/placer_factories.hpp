#pragma once

#include "puzzles/common/move_graph.hpp"
#include "puzzles/placement/attack_patterns.hpp"
#include "puzzles/placement/placer.hpp"

namespace dawson {

// The methods among which `make_placer` chooses.

/// For men whose attacks form a graph: a local search finds, and a complete search proves and
/// counts. They are searches of our own because the proofs are mostly pigeonhole arguments and the
/// counts run into millions, and a SAT solver is slow at both.
std::unique_ptr<Placer> make_independence_placer(const Graph& attacks,
                                                 const StopCheck& should_stop);
std::unique_ptr<Placer> make_domination_placer(const Graph& attacks);

/// For any man, hoppers and lame leapers too: asks CaDiCaL. While it lists placements, it remembers
/// at most `most_blocked` of them at each level of its splitting.
std::unique_ptr<Placer> make_sat_placer(const AttackPatterns& patterns, PlacementGoal goal,
                                        std::size_t most_blocked = 4096);

}  // namespace dawson
