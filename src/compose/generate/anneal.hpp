#pragma once

#include "compose/mutate/mutator.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// One attempt at a problem, by simulated annealing. It draws random positions until one is
/// solvable, and then mutates it: from a short solution to one of full length, to a single
/// solution, to the themes and moves that are asked for, and to more merit. It emits the best sound
/// problem that it met, if any, even when it is stopped.
void anneal(const PreparedSpec& prepared, Tester& tester, Rng& rng, Emit emit);

/// The same from a solvable position.
void anneal_from(const Arrangement& start, const PreparedSpec& prepared, Tester& tester, Rng& rng,
                 Emit emit);

}  // namespace dawson
