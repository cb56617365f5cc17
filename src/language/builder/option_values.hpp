#pragma once

#include "language/builder/name_resolver.hpp"
#include "problem/options.hpp"

namespace dawson {

/// Takes the phrases of the list after `Option`. Throws `InputError`.
void read_options(Phrases& phrases, NameResolver& values, Options& options);

}  // namespace dawson
