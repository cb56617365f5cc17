#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace dawson {

/// How much a search may do. Work is counted in steps of about one pass of an inner loop, so that
/// an answer without a deadline is the same on every machine.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
    /// What a puzzle gets unless the user sets a time: some seconds.
    static constexpr std::int64_t usual = 6'000'000'000;

    explicit Budget(std::int64_t steps, std::optional<Clock::time_point> deadline = std::nullopt)
        : left_(steps), deadline_(deadline) {}

    /// Says whether there was enough left.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        unclocked_ += steps;
        if (unclocked_ > clock_interval) look_at_clock();
        return left_ > 0;
    }

    [[nodiscard]] bool is_spent() const { return left_ <= 0; }

    /// Runs `search` on a budget of its own, of at most `steps`, and pays for what it used.
    template <class Search>
    auto lend(std::int64_t steps, Search search) {
        const std::int64_t loan = steps < left_ ? steps : left_;
        Budget part(loan, deadline_);
        auto result = search(part);
        left_ -= loan - part.left_;
        look_at_clock();
        return result;
    }

    /// Calls `attempt` with ever larger shares until it says true, so that methods can take turns
    /// and none of them starves another. False if the budget ran out first.
    template <class Attempt>
    bool in_rounds(Attempt attempt) {
        for (std::int64_t share = first_share; !is_spent();
             share *= share < unlimited / 4 ? 4 : 1) {
            if (attempt(share)) return true;
        }
        return false;
    }

private:
    static constexpr std::int64_t clock_interval = 1'000'000;
    static constexpr std::int64_t first_share = 500'000;

    void look_at_clock() {
        unclocked_ = 0;
        if (deadline_ && left_ > 0 && Clock::now() >= *deadline_) left_ = 0;
    }

    std::int64_t left_;
    std::int64_t unclocked_ = 0;
    std::optional<Clock::time_point> deadline_;
};

}  // namespace dawson
