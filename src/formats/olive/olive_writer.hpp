#pragma once

#include <string>

#include "problem/problem.hpp"

namespace dawson {

/// One entry of an Olive collection, which also fits the schema of YACPDB. Throws `InputError` for
/// a problem that it cannot hold.
std::string olive_document(const Problem& problem);

}  // namespace dawson
