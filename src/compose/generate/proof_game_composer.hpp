#pragma once

#include "compose/mutate/mutator.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// One attempt at a proof game or at `a=>b`. It plays random games, from the game array or from a
/// random position of the material, until the final position of one makes a sound problem.
void compose_by_random_play(const PreparedSpec& prepared, Tester& tester, Rng& rng, Emit emit);

}  // namespace dawson
