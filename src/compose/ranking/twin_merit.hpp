#pragma once

#include <vector>

#include "analysis/phases/line_matching.hpp"
#include "analysis/score/merit.hpp"
#include "problem/twin_change.hpp"

namespace dawson {

/// What a twin gains by play that is new and matches the original's, and loses by repeating it or
/// by a drastic change. `original` and `twin` are the `line_summaries` of the two.
Merit twin_merit(const std::vector<LineSummary>& original, const std::vector<LineSummary>& twin,
                 const std::vector<TwinChange>& changes);

}  // namespace dawson
