#include "compose/testing/parallel_units.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "core/node_counter.hpp"

namespace dawson {
namespace {

/// How far the workers may be ahead of the first unit that is not finished.
constexpr std::size_t lead_a_thread = 256;

struct UnitResult {
    std::vector<Composition> found;
    Tally tally;
    bool is_whole = false;
};

class UnitRun {
public:
    UnitRun(const UnitPlan& plan, const Means& means) : plan_(plan), means_(means) {}
    UnitRun(const UnitRun&) = delete;
    UnitRun& operator=(const UnitRun&) = delete;
    ~UnitRun() { halt(); }

    Labour run() {
        for (int worker = 0; worker < means_.resources.threads; ++worker) {
            workers_.emplace_back([this] { serve(); });
        }
        while (labour_.units < plan_.count && !has_enough() && !means_.is_stopped()) {
            deliver_ready();
            if (means_.progress) means_.progress(labour_, part_done());
        }
        halt();
        while (!results_.empty() && results_.front() && !has_enough()) deliver_ready();
        labour_.stopped = labour_.units < plan_.count && !has_enough();
        return labour_;
    }

private:
    [[nodiscard]] bool has_enough() const {
        return plan_.enough > 0 && labour_.found >= plan_.enough;
    }

    [[nodiscard]] double part_done() const {
        const auto done = static_cast<double>(plan_.enough > 0 ? labour_.found : labour_.units);
        return done / static_cast<double>(plan_.enough > 0 ? plan_.enough : plan_.count);
    }

    void halt() {
        {
            const std::lock_guard lock(mutex_);
            is_halted_ = true;
        }
        has_room_.notify_all();
        workers_.clear();
    }

    /// Waits a moment for the next result.
    void deliver_ready() {
        std::unique_lock lock(mutex_);
        const auto is_ready = [&] { return fault_ || (!results_.empty() && results_.front()); };
        if (!has_result_.wait_for(lock, std::chrono::milliseconds(50), is_ready)) return;
        if (fault_) std::rethrow_exception(fault_);
        UnitResult result = std::move(*results_.front());
        results_.pop_front();
        ++first_;
        lock.unlock();
        has_room_.notify_one();
        labour_.tally += result.tally;
        labour_.units += result.is_whole ? 1 : 0;
        for (Composition& found : result.found)
            labour_.found += plan_.take(std::move(found)) ? 1 : 0;
    }

    void serve() try {
        Resources own = means_.resources;
        own.hash_bytes /= std::exchange(own.threads, 1);
        const SearchLimits limits{.stop = &is_halted_};
        Tester tester(own, limits);
        const std::size_t lead = lead_a_thread * means_.resources.threads;
        std::unique_lock lock(mutex_);
        for (;;) {
            has_room_.wait(lock, [&] { return is_halted_ || results_.size() < lead; });
            const std::uint64_t unit = first_ + results_.size();
            if (is_halted_ || unit == plan_.count) return;
            results_.emplace_back();
            lock.unlock();
            UnitResult result = perform(tester, unit);
            lock.lock();
            results_[unit - first_] = std::move(result);
            if (unit == first_) has_result_.notify_one();
        }
    } catch (...) {
        const std::lock_guard lock(mutex_);
        fault_ = std::current_exception();
    }

    UnitResult perform(Tester& tester, std::uint64_t unit) const {
        UnitResult result;
        try {
            plan_.work(tester, unit, result.found);
            result.is_whole = true;
        } catch (const Stopped&) {
            result.is_whole = false;
        }
        result.tally = std::exchange(tester.tally, {});
        return result;
    }

    const UnitPlan& plan_;
    const Means& means_;
    Labour labour_;
    std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable has_result_;
    std::atomic<bool> is_halted_{false};
    std::uint64_t first_ = 0;  ///< The unit of the first result.
    std::deque<std::optional<UnitResult>> results_;
    std::exception_ptr fault_;
    std::vector<std::jthread> workers_;
};

}  // namespace

bool Means::is_stopped() const {
    return (limits.stop != nullptr && *limits.stop) ||
           (limits.deadline && std::chrono::steady_clock::now() >= *limits.deadline);
}

Labour run_units(const UnitPlan& plan, const Means& means) { return UnitRun(plan, means).run(); }

}  // namespace dawson
