#pragma once

#include <vector>

#include "language/builder/name_resolver.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// Takes one keyword of a twin with all that belongs to it, and notes the change in `twin`.
void read_twin_change(Phrases& phrases, NameResolver& values, Twin& twin);

/// Gives each twin its setting, by making its changes in `base` or in the twin before.
/// `own_shape` is the shape that the board has apart from its conditions.
void make_twins(const Setting& base, Shape own_shape, std::vector<Twin>& twins);

}  // namespace dawson
