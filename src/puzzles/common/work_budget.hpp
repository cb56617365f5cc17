#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "core/node_counter.hpp"

namespace dawson {

/// Whether a time limit or a signal has ended the puzzle. An empty one never does.
using StopCheck = std::function<bool()>;

/// For the preparations of a search, which have no partial result.
inline void throw_if_stopped(const StopCheck& should_stop) {
    if (should_stop && should_stop()) throw Stopped{};
}

/// How much a search may do. Work is counted in steps of about one pass of an inner loop, not in
/// time, so that a search that is not stopped gives the same answer on every machine.
class WorkBudget {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// What a puzzle gets unless the user sets a time: some seconds.
    static constexpr std::int64_t usual = 6'000'000'000;

    /// The budget is spent as soon as `should_stop` returns true.
    explicit WorkBudget(std::int64_t steps, StopCheck should_stop = {})
        : left_(steps), should_stop_(std::move(should_stop)) {}

    /// Returns whether any is left.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        since_poll_ += steps;
        if (since_poll_ > poll_interval) poll();
        return left_ > 0;
    }

    [[nodiscard]] const StopCheck& stop_check() const { return should_stop_; }

    /// Runs `search` on a part of the budget, of at most `steps`, and spends what it used.
    template <class Search>
    auto with_part(std::int64_t steps, Search search) {
        const std::int64_t part_steps = std::min(steps, left_);
        WorkBudget part(part_steps, should_stop_);
        auto result = search(part);
        left_ -= part_steps - part.left_;
        poll();
        return result;
    }

    /// Calls `attempt` with ever larger shares until it returns true, so that methods can take
    /// turns and none of them starves another. False if the budget ran out first.
    template <class Attempt>
    bool in_rounds(Attempt attempt) {
        poll();
        for (std::int64_t share = first_share; left_ > 0; share *= share < unlimited / 4 ? 4 : 1) {
            if (attempt(share)) return true;
        }
        return false;
    }

private:
    static constexpr std::int64_t poll_interval = 200'000;
    static constexpr std::int64_t first_share = 500'000;

    void poll() {
        since_poll_ = 0;
        if (left_ > 0 && should_stop_ && should_stop_()) left_ = 0;
    }

    std::int64_t left_;
    std::int64_t since_poll_ = 0;
    StopCheck should_stop_;
};

}  // namespace dawson
