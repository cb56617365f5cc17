#pragma once

#include <chrono>
#include <cstdint>

#include "solver/control/search_limits.hpp"

namespace dawson {

/// Keeps the caller's watch over one solve. Only the thread that called the solver uses it.
class Monitor {
public:
    /// The watch must outlive the monitor.
    explicit Monitor(const SearchLimits& limits) : limits_(limits) {}

    /// Whether the caller wants the solve to end. Now and then, it also reports the progress.
    bool is_stopped() {
        if (limits_.stop != nullptr && limits_.stop->load(std::memory_order_relaxed)) return true;
        if (!limits_.deadline && !limits_.progress) return false;
        const auto now = std::chrono::steady_clock::now();
        if (limits_.progress && now >= next_report_) {
            next_report_ = now + std::chrono::milliseconds(100);
            progress.nodes = own_nodes + crew_nodes;
            limits_.progress(progress);
        }
        return limits_.deadline && now >= *limits_.deadline;
    }

    /// The same, for the calling thread's `NodeCounter`.
    bool interrupts(std::uint64_t nodes) {
        own_nodes = nodes;
        return is_stopped();
    }

    Progress progress;
    std::uint64_t own_nodes = 0;
    std::uint64_t crew_nodes = 0;

private:
    const SearchLimits& limits_;
    std::chrono::steady_clock::time_point next_report_;
};

}  // namespace dawson
