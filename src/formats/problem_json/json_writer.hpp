#pragma once

#include <string>

#include "problem/problem.hpp"

namespace dawson {

/// One line, which holds any problem.
std::string json_line(const Problem& problem);

}  // namespace dawson
