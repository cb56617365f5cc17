#pragma once

#include <chrono>
#include <cstdint>

#include "solver/control/search_limits.hpp"

namespace dawson {

/// Checks the limits of one solve and reports its progress. Only the calling thread uses it.
class LimitMonitor {
public:
    /// The limits must outlive the monitor.
    explicit LimitMonitor(const SearchLimits& limits) : limits_(limits) {}

    /// Whether the caller wants the solve to end. Ten times a second it also reports the progress.
    bool should_stop() {
        if (limits_.progress && std::chrono::steady_clock::now() >= next_report_) {
            next_report_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
            progress.nodes = caller_nodes + worker_nodes;
            limits_.progress(progress);
        }
        return limits_.has_run_out();
    }

    Progress progress;
    std::uint64_t caller_nodes = 0;
    std::uint64_t worker_nodes = 0;

private:
    const SearchLimits& limits_;
    std::chrono::steady_clock::time_point next_report_;
};

}  // namespace dawson
