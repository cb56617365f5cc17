#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/input_error.hpp"
#include "problem/problem.hpp"
#include "text/diagnostic.hpp"

namespace dawson {

struct ReadOptions {
    bool needs_stipulation = true;
    /// For the problems that have none of their own, such as a bare FEN.
    std::string stipulation;
    /// Whether `EndProblem` ends the reading. Otherwise a later `BeginProblem` takes it up again.
    bool stops_at_end = false;
};

/// One entry of a file: a problem, or the reason why it is refused. An entry with neither has
/// only warnings.
struct ReadResult {
    int index = 0;  ///< In its file, from 1.
    std::optional<Problem> problem;
    std::optional<InputError> error;
    std::vector<InputError> warnings;
    SourceText source;  ///< For showing these, and faults that are found later.
};

}  // namespace dawson
