#pragma once

#include <optional>
#include <vector>

#include "core/input_error.hpp"
#include "problem/problem.hpp"
#include "text/diagnostic.hpp"

namespace dawson {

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
