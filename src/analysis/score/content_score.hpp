#pragma once

#include <vector>

#include "analysis/score/merit.hpp"
#include "analysis/themes/themes.hpp"

namespace dawson {

/// Scores the content of a solved problem that shows these themes, as a judge would read it.
/// docs/themes.md has the table of points. Without `with_phases`, it does not search for the set
/// play and the tries, and leaves out all that depends on them.
Merit merit_of(SolvedProblem& solved, const std::vector<ThemeUse>& themes, bool with_phases);

}  // namespace dawson
