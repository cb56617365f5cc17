#pragma once

#include "cli/arguments/arguments.hpp"
#include "driver/inputs.hpp"

namespace dawson::cli {

/// The inputs as the command line names them.
struct InputFlags : Inputs {
    /// Declares `FILE...`, `--stipulation`, `--condition`, `--board` and `--encoding`.
    void declare(Arguments& arguments);
    /// Declares only `--encoding`, for a command that names its input in another way. Both
    /// also connect the reading to the stop flag.
    void declare_encoding(Arguments& arguments);

    /// Visits every problem on this thread, and returns the worst status. It prints the warnings,
    /// the problems that are refused, and an `InputError` from `visit`; none stops the others.
    [[nodiscard]] Status for_each_problem(FunctionRef<Status(const ReadResult&)> visit) const;
};

}  // namespace dawson::cli
