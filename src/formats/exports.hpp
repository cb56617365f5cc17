#pragma once

#include <string>

#include "problem/problem.hpp"

// A problem in other programs' formats. Each function throws `InputError` for a problem that its
// format cannot hold.

namespace dawson {

/// A line for each twin, with the position alone.
std::string fen_lines(const Problem& problem);

/// A line for each twin, which must be a direct mate.
std::string epd_lines(const Problem& problem);

/// One entry of an Olive collection.
std::string olive_document(const Problem& problem);

/// One line, which holds any problem.
std::string json_line(const Problem& problem);

/// The problem as if it had been written in English, ready for the writers.
Problem in_english(Problem problem);

}  // namespace dawson
