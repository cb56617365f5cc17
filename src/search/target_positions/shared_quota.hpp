#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "search/target_positions/target_set.hpp"

namespace dawson::help {

/// What the generators of one set share: the limits on steps and memory, and the subtrees.
class SharedQuota {
public:
    explicit SharedQuota(const GeneratorLimits& limits)
        : work_(static_cast<std::int64_t>(limits.work)), room_(limits.targets) {}

    /// The number of the first subtree that nobody has taken.
    std::int64_t take_subtree() { return subtrees_.fetch_add(1, std::memory_order_relaxed); }

    /// A batch of the steps that are left. If there are none, generation has failed.
    std::int64_t take_work() {
        constexpr std::int64_t batch = 256;
        const std::int64_t left = work_.fetch_sub(batch, std::memory_order_relaxed);
        if (left <= 0) give_up();
        return has_failed() ? 0 : std::min(left, batch);
    }

    /// Takes the memory for one target. If there is none, generation has failed.
    bool take_room() {
        if (targets_.fetch_add(1, std::memory_order_relaxed) >= room_) give_up();
        return !has_failed();
    }

    void give_up() { has_failed_.store(true, std::memory_order_relaxed); }
    [[nodiscard]] bool has_failed() const { return has_failed_.load(std::memory_order_relaxed); }

private:
    std::atomic<std::int64_t> subtrees_{0};
    std::atomic<std::int64_t> work_;
    std::atomic<std::size_t> targets_{0};
    std::size_t room_;
    std::atomic<bool> has_failed_{false};
};

}  // namespace dawson::help
