#pragma once

#include <vector>

#include "compose/generate/mutator.hpp"
#include "compose/testing/tester.hpp"

namespace dawson {

/// One attempt at a problem. It draws positions until one is solvable, works backwards from a short
/// solution to one of full length, and then anneals: towards one solution, the themes that are
/// asked for, and merit. It adds its best to `found`, if it has one, even when it is stopped.
void climb(const Groundwork& ground, Tester& tester, Luck& luck, std::vector<Composition>& found);

}  // namespace dawson
