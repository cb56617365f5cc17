#pragma once

#include <cstdint>
#include <vector>

#include "solution/tree.hpp"

namespace dawson {

/// How lines branch, measured against a pattern such as `1.2.1.1`.
struct BranchingFit {
    bool has_more = false;  ///< At some point there are more turns than the pattern says.
    bool has_fewer = false;
};

/// The pattern without the zeros that stand for turns before the first.
std::vector<int> played_part(std::vector<int> pattern);

/// How many lines the pattern stands for.
std::uint64_t lines_in(const std::vector<int>& pattern);

/// The lines must be in the solver's order, in which those that start alike are neighbours.
BranchingFit fit_of(const std::vector<SolutionNode>& lines, const std::vector<int>& pattern);

}  // namespace dawson
