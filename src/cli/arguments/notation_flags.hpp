#pragma once

#include <optional>

#include "analysis/short_solution/position_notation.hpp"
#include "analysis/verdict/verdict_builder.hpp"
#include "cli/arguments/arguments.hpp"
#include "driver/explore/problem_changes.hpp"

// The flags that say how moves are written and read, and how solutions are counted.

namespace dawson::cli {

/// `--notation`. The style's present value is the default.
void declare_notation(Arguments& arguments, MoveStyle& style);
/// `--language`
void declare_language(Arguments& arguments, std::optional<Language>& language);
/// `--after` and `--language`
void declare_changes(Arguments& arguments, ProblemChanges& changes);
/// `--solutions`
void declare_solution_count(Arguments& arguments, VerdictCriteria& criteria);

}  // namespace dawson::cli
