#pragma once

#include <vector>

#include "compose/model/composition.hpp"

namespace dawson {

/// Scores the diagram and the solutions. docs/composing.md has the table of points.
Merit merit_of(SolvedProblem& solved, const std::vector<ThemeUse>& themes, int duals);

/// The duals of the variations. The same choice of continuations after two defences counts once.
int count_duals(SolvedProblem& solved);

}  // namespace dawson
