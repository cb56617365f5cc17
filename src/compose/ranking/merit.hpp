#pragma once

#include <vector>

#include "compose/model/composition.hpp"

namespace dawson {

/// The score for content, and what the problem gains if it needs its conditions. That takes a solve
/// without them, which only the composer can afford.
Merit composed_merit(SolvedProblem& solved, const std::vector<ThemeUse>& themes, bool with_phases);

/// The duals of the variations. The same choice of continuations after two defences counts once.
int count_duals(SolvedProblem& solved);

}  // namespace dawson
