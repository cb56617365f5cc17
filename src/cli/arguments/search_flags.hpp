#pragma once

#include <cstddef>

#include "cli/arguments/arguments.hpp"
#include "driver/search_options.hpp"

namespace dawson::cli {

/// The options of the searches as the command line gives them. None of them shapes the output.
struct SearchFlags : SearchOptions {
    /// Declares `--threads`, `--hash`, `--reference`, `--max-time` and `--stats`.
    void declare(Arguments& arguments);

    /// Asks for a table of this size, and settles for what there is memory for.
    void set_hash(std::size_t bytes);

    /// Lets the watchdog stop the searches, and restarts its wait for output with each problem.
    /// It also finds the cache folder. `declare` does this. The flags must stay where they are.
    void connect(Watchdog& watchdog);
};

}  // namespace dawson::cli
