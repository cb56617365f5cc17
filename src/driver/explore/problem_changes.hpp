#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "driver/job.hpp"
#include "notation/move_text.hpp"

namespace dawson {

/// What the command line changes in each problem after it has been read.
struct ProblemChanges {
    std::optional<Language> language;  ///< Of the output.
    std::vector<WrittenMove> after;    ///< Play starts after these moves.
    /// Otherwise the moves may go beyond the stipulation, which is then dropped.
    bool needs_stipulation = true;
};

/// Does the work on the changed problem. A twin in which the moves cannot be played is left out
/// with a warning, and the problem is refused if none is left.
std::function<void(Job&)> with_changes(ProblemChanges changes, std::function<void(Job&)> work);

}  // namespace dawson
