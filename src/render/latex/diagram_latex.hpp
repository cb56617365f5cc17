#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace dawson {

/// The problem for the package `diagram` (chess-problem-diagrams on CTAN). Throws `InputError` for
/// what that cannot show. `last_commands` end the environment of the diagram.
std::string problem_latex(const Problem& problem, const std::string& last_commands = {});

/// What stands before and after such diagrams in a whole document.
inline constexpr std::string_view latex_head = R"(\documentclass{article}
\usepackage{diagram}
\nodiagnumbering
\pagestyle{empty}
\begin{document}

)";
inline constexpr std::string_view latex_foot = "\\end{document}\n";

}  // namespace dawson
