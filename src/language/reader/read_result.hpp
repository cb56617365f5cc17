#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/input_error.hpp"
#include "problem/problem.hpp"
#include "text/diagnostic.hpp"

namespace dawson {

/// What applies to every problem of the input. The texts are in English.
struct ReadOptions {
    bool needs_stipulation = true;
    /// For the problems that have none of their own, such as a bare FEN.
    std::string stipulation;
    /// Whether `EndProblem` ends the reading. Otherwise a later `BeginProblem` takes it up again.
    bool stops_at_end = false;
    /// What would follow `Condition`. These are added to a problem's own conditions.
    std::vector<std::string> conditions;
    /// What would follow `Board`. A size or a shape that a problem names overrides it.
    std::string board;
    /// The name of the input's encoding; if empty, it is detected.
    std::string encoding;
};

/// One entry of a file: a problem, or the reason why it is refused. An entry with neither has
/// only warnings.
struct ReadResult {
    int index = 0;  ///< In its file, from 1.
    std::optional<Problem> problem;
    std::optional<InputError> error;
    std::vector<InputError> warnings;
    SourceText source;  ///< For showing these, and errors that are found later.
};

}  // namespace dawson
