#pragma once

#include "cli/arguments/arguments.hpp"
#include "driver/job.hpp"
#include "solver/solver.hpp"

namespace dawson::cli {

/// What the command line allows a search.
struct SearchFlags {
    SearchFlags();

    /// Declares `--threads`, `--hash`, `--reference`, `--max-time` and `--stats`.
    void declare(Arguments& arguments);

    /// Asks for a table of this size, and settles for what there is memory for.
    void set_hash(std::size_t bytes);

    /// When a problem that starts now must stop, by these flags and its own `MaxTime`.
    [[nodiscard]] SearchLimits watch_for(const Options& options) const;

    Resources resources;
    double max_seconds = 0;  ///< For each problem; 0 for no limit.
    bool stats = false;
};

/// Solves every twin of the job's problem, and writes the solutions in Popeye's layout; the footer
/// gives the time if it `is_timed`. A problem that cannot be solved at all writes nothing.
void solve_as_text(Job& job, bool is_timed = false);

}  // namespace dawson::cli
