#pragma once

#include "input/values.hpp"
#include "problem/options.hpp"

namespace dawson {

/// Takes the phrases of the list after `Option`. Throws `InputError`.
void read_options(Phrases& phrases, ValueReader& values, Options& options);

}  // namespace dawson
