#pragma once

#include <atomic>
#include <functional>

#include "solver/solver.hpp"

namespace dawson {

/// The same resources, with no more table and threads than the machine, the control group and
/// `ulimit` have memory for.
Resources within_memory(Resources wanted);

/// The usual table, and a thread for each core that the process may use.
Resources default_resources();

/// What the searches of a run may use, and when they must stop.
struct SearchOptions {
    Resources resources = default_resources();
    double max_seconds = 0;                   ///< For each problem; 0 for no limit.
    bool stats = false;                       ///< Report the nodes and time of each search.
    const std::atomic<bool>* stop = nullptr;  ///< Raising it ends the whole run.
    std::function<void()> on_problem_start;   ///< If set, `limits_for` calls it, on any thread.

    /// The limits of a problem that starts now and has these options, such as `MaxTime`.
    [[nodiscard]] SearchLimits limits_for(const Options& options) const;
};

}  // namespace dawson
