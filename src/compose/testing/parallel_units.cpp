#include "compose/testing/parallel_units.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "core/node_counter.hpp"
#include "core/thread_pool.hpp"

// `--hash` is shared out so: half for the testers, a quarter for the problems that are kept, and an
// eighth for those that wait for an earlier unit. Each has a minimum, without which it cannot work.

namespace dawson {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::size_t least_result_bytes = 16 * megabyte;
constexpr std::size_t least_waiting_bytes = 2 * megabyte;
/// More would take too long to print after a stop.
constexpr std::size_t most_waiting_bytes = 16 * megabyte;
constexpr std::size_t least_bytes_of_all_testers = 64 * megabyte;

/// How many units each thread may be ahead of the first that is not finished.
constexpr std::size_t lead_per_thread = 256;

/// The first unit may always have so many problems waiting, so that they are delivered in batches.
constexpr std::size_t delivery_batch = 64;

int threads_for(const Board& board, const Resources& resources) {
    const std::size_t bytes_per_tester = megabyte + 512 * std::size_t{board.square_count()};
    const std::size_t bytes = std::max(resources.hash_bytes / 2, least_bytes_of_all_testers);
    return static_cast<int>(
        std::clamp<std::size_t>(bytes / bytes_per_tester, 1, resources.threads));
}

/// Starts the units in order on the pool, and delivers their results in order on the calling
/// thread.
class UnitScheduler {
public:
    UnitScheduler(const UnitPlan& plan, int threads, const ComposeContext& context,
                  ThreadPool& pool)
        : plan_(plan),
          context_(context),
          threads_(threads),
          waiting_limit_(std::clamp(context.resources.hash_bytes / 8, least_waiting_bytes,
                                    most_waiting_bytes)),
          tasks_(pool) {}
    UnitScheduler(const UnitScheduler&) = delete;
    UnitScheduler& operator=(const UnitScheduler&) = delete;
    ~UnitScheduler() { halt(); }

    ComposeStats run() {
        {
            const TaskGroup::Waiting waiting(tasks_);
            while (!is_complete() && !context_.is_stopped()) {
                wait_for_result();
                deliver();
                if (context_.progress) context_.progress(stats_, part_done());
            }
        }
        halt();
        tasks_.wait();
        while (!units_.empty() && !is_complete()) deliver();
        stats_.stopped = !is_complete();
        return stats_;
    }

private:
    /// A unit that has started and is not yet delivered.
    struct Unit {
        std::vector<Composition> found;
        std::optional<Tally> tally;  ///< Set when the unit ends.
        bool was_stopped = false;
    };

    [[nodiscard]] bool is_complete() const { return has_enough_ || whole_units_ == plan_.count; }

    [[nodiscard]] double part_done() const {
        const auto done = static_cast<double>(plan_.enough > 0 ? stats_.found : whole_units_);
        return done / static_cast<double>(plan_.enough > 0 ? plan_.enough : plan_.count);
    }

    void halt() {
        const std::lock_guard lock(mutex_);
        is_halted_ = true;
        has_room_.notify_all();
    }

    /// It waits only a moment, so that the caller can poll the limits.
    void wait_for_result() {
        std::unique_lock lock(mutex_);
        start_units();
        has_result_.wait_for(lock, std::chrono::milliseconds(20), [&] {
            return fault_ ||
                   (!units_.empty() && (units_.front().tally || !units_.front().found.empty()));
        });
        if (fault_) std::rethrow_exception(fault_);
    }

    /// Passes on what the first unit has found so far, or else drops the units that have ended.
    void deliver() {
        std::unique_lock lock(mutex_);
        while (!units_.empty() && units_.front().tally && units_.front().found.empty() &&
               !has_enough_) {
            stats_.tally += *units_.front().tally;
            whole_units_ += units_.front().was_stopped ? 0 : 1;
            has_enough_ = plan_.enough > 0 && stats_.found >= plan_.enough;
            units_.pop_front();
            ++first_unit_;
        }
        if (units_.empty() || has_enough_) return;
        std::vector<Composition> found = std::exchange(units_.front().found, {});
        lock.unlock();
        std::size_t bytes = 0;
        std::uint64_t accepted = 0;
        for (Composition& made : found) {
            bytes += made.bytes();
            accepted += plan_.take(std::move(made)) ? 1 : 0;
        }
        stats_.found += accepted;
        lock.lock();
        waiting_bytes_ -= bytes;
        likely_found_ -= found.size() - accepted;
        has_room_.notify_all();
    }

    /// Needs the lock. If the search ends at `enough` problems, any later unit is wasted work. So
    /// no more run at once than the missing problems need, at the rate of success so far.
    [[nodiscard]] bool may_start_unit(int running) const {
        if (is_halted_ || running >= threads_ || first_unit_ + units_.size() == plan_.count ||
            units_.size() >= lead_per_thread * threads_ || waiting_bytes_ > waiting_limit_)
            return false;
        if (plan_.enough == 0) return true;
        if (likely_found_ >= plan_.enough) return false;
        // Adding `enough` to both counts keeps a few early failures from starting many units.
        const double units_per_problem = static_cast<double>(ended_units_ + plan_.enough) /
                                         static_cast<double>(likely_found_ + plan_.enough);
        return running < static_cast<double>(plan_.enough - likely_found_) * units_per_problem;
    }

    /// Needs the lock.
    std::uint64_t claim_unit() {
        units_.emplace_back();
        return first_unit_ + units_.size() - 1;
    }

    /// Needs the lock.
    void start_units() {
        for (; may_start_unit(running_); ++running_)
            tasks_.submit([this, unit = claim_unit()] { work_from(unit); });
    }

    /// A task: does this unit, and further ones for as long as any may start.
    void work_from(std::uint64_t number) try {
        std::unique_lock lock(mutex_);
        std::unique_ptr<Tester> tester = take_tester();
        for (;; number = claim_unit()) {
            lock.unlock();
            const bool is_whole = perform(*tester, number);
            lock.lock();
            Unit& unit = units_[number - first_unit_];
            unit.tally = std::exchange(tester->tally, {});
            unit.was_stopped = !is_whole;
            ++ended_units_;
            if (number == first_unit_) has_result_.notify_one();
            if (!may_start_unit(running_ - 1)) break;
        }
        --running_;
        idle_testers_.push_back(std::move(tester));
    } catch (...) {
        const std::lock_guard lock(mutex_);
        fault_ = std::current_exception();
        has_result_.notify_one();
        throw;
    }

    /// Needs the lock.
    std::unique_ptr<Tester> take_tester() {
        if (idle_testers_.empty()) {
            Resources own = context_.resources;
            own.threads = 1;
            own.hash_bytes /= 2 * static_cast<std::size_t>(threads_);
            return std::make_unique<Tester>(own, tester_limits_);
        }
        std::unique_ptr<Tester> tester = std::move(idle_testers_.back());
        idle_testers_.pop_back();
        return tester;
    }

    /// False if the unit was stopped.
    bool perform(Tester& tester, std::uint64_t number) try {
        plan_.work(tester, number, [&](Composition made) { emit(number, std::move(made)); });
        return true;
    } catch (const Stopped&) {
        return false;
    }

    /// While too many problems wait, only the first unit goes on, at the pace of their delivery.
    void emit(std::uint64_t number, Composition made) {
        std::unique_lock lock(mutex_);
        waiting_bytes_ += made.bytes();
        ++likely_found_;
        units_[number - first_unit_].found.push_back(std::move(made));
        if (number == first_unit_) has_result_.notify_one();
        has_room_.wait(lock, [&] {
            return is_halted_ || waiting_bytes_ <= waiting_limit_ ||
                   (number == first_unit_ && units_.front().found.size() < delivery_batch);
        });
    }

    const UnitPlan& plan_;
    const ComposeContext& context_;
    int threads_;
    std::size_t waiting_limit_;
    // Only the calling thread uses these three.
    ComposeStats stats_;
    std::uint64_t whole_units_ = 0;
    bool has_enough_ = false;

    std::mutex mutex_;
    std::condition_variable has_room_;
    std::condition_variable has_result_;
    std::atomic<bool> is_halted_{false};
    SearchLimits tester_limits_{.stop = &is_halted_};
    std::deque<Unit> units_;
    std::uint64_t first_unit_ = 0;  ///< The number of `units_.front()`.
    std::uint64_t ended_units_ = 0;
    std::uint64_t likely_found_ = 0;  ///< The problems that were accepted, or are still waiting.
    std::size_t waiting_bytes_ = 0;
    int running_ = 0;
    std::vector<std::unique_ptr<Tester>> idle_testers_;
    std::exception_ptr fault_;
    TaskGroup tasks_;  ///< Last, so that the tasks end before what they use.
};

}  // namespace

std::size_t ComposeContext::result_bytes() const {
    return std::max(resources.hash_bytes / 4, least_result_bytes);
}

ComposeStats run_units(const UnitPlan& plan, const Board& board, const ComposeContext& context) {
    std::optional<ThreadPool> own_pool;
    ThreadPool* pool = context.resources.pool;
    if (pool == nullptr) pool = &own_pool.emplace(context.resources.threads);
    return UnitScheduler(plan, threads_for(board, context.resources), context, *pool).run();
}

}  // namespace dawson
