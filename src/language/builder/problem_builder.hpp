#pragma once

#include <vector>

#include "language/builder/draft.hpp"
#include "language/reader/read_result.hpp"

namespace dawson {

/// Gives the words of a draft their meaning, and makes the twins. Throws `InputError`.
Problem build_problem(const Draft& draft, const ReadOptions& options,
                      std::vector<InputError>& warnings);

}  // namespace dawson
