#pragma once

#include <string>

#include "problem/problem.hpp"

namespace dawson {

/// A line for each twin, with the position alone. Throws `InputError` if a FEN cannot hold it.
std::string fen_lines(const Problem& problem);

/// The same with the stipulation, which must be a direct mate, the keys and the credits.
std::string epd_lines(const Problem& problem);

}  // namespace dawson
