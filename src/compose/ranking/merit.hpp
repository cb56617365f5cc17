#pragma once

#include <vector>

#include "compose/model/composition.hpp"

namespace dawson {

/// What can be read from the diagram and the solutions. docs/composing.md has the table of points.
Merit merit_of(SolvedProblem& solved, const std::vector<ThemeUse>& themes, int duals);

/// How many choices between continuations the variations have; one that recurs counts once.
int count_duals(SolvedProblem& solved);

}  // namespace dawson
