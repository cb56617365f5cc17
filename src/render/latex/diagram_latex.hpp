#pragma once

#include <string>

#include "problem/problem.hpp"

namespace dawson {

/// The problem for the package `diagram` (chess-problem-diagrams on CTAN). Throws `InputError` for
/// what that cannot show.
std::string problem_latex(const Problem& problem);

/// A whole document around such diagrams.
std::string latex_document(const std::string& diagrams);

}  // namespace dawson
