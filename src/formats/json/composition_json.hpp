#pragma once

#include <string>

#include "compose/model/composition.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// The line of a composed problem. `problem` is what `as_problem` made of it.
std::string composition_json(int index, const Problem& problem, const Composition& made,
                             const Composition* original);

}  // namespace dawson
