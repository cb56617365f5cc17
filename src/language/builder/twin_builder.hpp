#pragma once

#include <vector>

#include "language/builder/argument_builder.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// Fills in a change from the values that followed its keyword. Throws `InputError`.
void complete_change(TwinChange& change, ArgumentBuilder& builder, const TokenValues& names);

/// Gives each twin its setting, by making its changes in `base` or in the twin before.
/// `own_shape` is the shape that the board has apart from its conditions. Throws `InputError`.
void make_twins(const Setting& base, Shape own_shape, std::vector<Twin>& twins);

}  // namespace dawson
