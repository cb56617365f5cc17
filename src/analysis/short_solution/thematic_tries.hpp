#pragma once

#include <cstddef>
#include <vector>

#include "solution/tree.hpp"

// Most tries are accidents. A thematic one has a relation to the solution: it changes the answer to
// a defence, it is made by the key's man or to the key's square, or one of its moves comes back in
// another role. Checks and captures of officers count against a try.

namespace dawson {

/// At most so many of the tries, in their order, and only the best for each refutation.
std::vector<SolutionNode> thematic_tries(const std::vector<SolutionNode>& tries,
                                         const std::vector<SolutionNode>& keys, std::size_t most);

/// Takes from a try the variations that the solution has too, and those with a dual.
void keep_changed_play(SolutionNode& attempt, const std::vector<SolutionNode>& keys);

}  // namespace dawson
