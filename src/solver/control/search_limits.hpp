#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace dawson {

class ResultStore;

struct Progress {
    std::uint64_t nodes = 0;
    int moves = 0;  ///< The length that is being searched.
    int first_moves_done = 0;
    int first_moves = 0;
    int table_men = 0;     ///< Of the endgame table that is being built; 0 if none is.
    int table_moves = 0;   ///< The length of the wins that this table has reached.
    int tables_built = 0;  ///< Before it, in this solve.
};

/// When a solve stops early, and where it reports and saves its progress.
struct SearchLimits {
    /// The caller turns `Option MaxTime` into this, since that option spans all twins.
    std::optional<std::chrono::steady_clock::time_point> deadline;
    const std::atomic<bool>* stop = nullptr;  ///< Another thread or a signal handler may set it.
    std::function<void(const Progress&)> progress;  ///< Called on the caller's thread.
    /// If set, it supplies the results of earlier solves and receives those of this one.
    ResultStore* store = nullptr;

    /// Whether the stop flag is raised or the deadline has passed.
    [[nodiscard]] bool has_run_out() const {
        return (stop != nullptr && *stop) ||
               (deadline && std::chrono::steady_clock::now() >= *deadline);
    }
};

}  // namespace dawson
