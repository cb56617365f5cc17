#pragma once

#include <string>

#include "analysis/sample_moves.hpp"

namespace dawson {

/// A board with a mark on each square to which the man can go, and a line that explains the marks.
std::string walk_diagram(const SampleMoves& sample);

}  // namespace dawson
