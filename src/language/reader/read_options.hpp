#pragma once

#include <string>
#include <vector>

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

}  // namespace dawson
