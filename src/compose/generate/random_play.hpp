#pragma once

#include <vector>

#include "compose/generate/mutator.hpp"
#include "compose/model/compose_spec.hpp"
#include "compose/model/composition.hpp"
#include "compose/testing/tester.hpp"

namespace dawson {

/// One attempt at a proof game or at `a=>b`. Both are found forwards: the diagram is where random
/// play has led, from the game array or from a sketch of the material.
void play_for_diagram(const Groundwork& ground, Tester& tester, Luck& luck,
                      std::vector<Composition>& found);

}  // namespace dawson
