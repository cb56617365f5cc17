// The first unfinished problem leads: it has all threads and the large table, and its output goes
// straight out. Meanwhile the other threads try the problems behind it, each alone and briefly. One
// that proves hard is dropped, and done again when it leads.

#include "driver/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

#include "driver/async_reader.hpp"
#include "platform/progress_bar.hpp"
#include "platform/signals.hpp"

namespace dawson::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 500ms;
constexpr auto tick = 50ms;
constexpr std::size_t slots_a_thread = 64;
/// What the problems that wait may hold: the text of all, and the output of each.
constexpr std::size_t most_source_bytes = std::size_t{4} << 20;
constexpr std::size_t most_held_bytes = std::size_t{256} << 10;
constexpr std::size_t flush_bytes = std::size_t{64} << 10;

struct Piece {
    bool is_error = false;
    std::string text;
};

/// A problem between reading and delivery.
struct Slot {
    enum class State : std::uint8_t { unbegun, running, postponed, done };

    ReadResult reading;
    State state = State::unbegun;
    std::vector<Piece> output;
    std::size_t output_bytes = 0;
    Status status = Status::done;
    std::function<void()> when_delivered;

    void hold(bool is_error, std::string_view text) {
        output_bytes += text.size();
        if (output_bytes <= most_held_bytes) output.push_back({is_error, std::string(text)});
    }
};

class BatchRun {
public:
    BatchRun(const SearchFlags& flags, const std::function<void(Job&)>& work)
        : flags_(flags), work_(work), lead_desk_(std::in_place, flags.resources) {}

    Status run(const Inputs& inputs) {
        {
            const AsyncReader feed(
                inputs, [this](ReadResult reading) { return add(std::move(reading)); },
                [this](const std::exception_ptr& fault) { end_input(fault); });
            supervise(feed);
        }
        workers_.clear();
        if (fault_) std::rethrow_exception(fault_);
        flush();
        if (is_input_ended_ && slots_.empty()) return status_;
        emit(true,
             fmt::format(
                 "dawson: stopped; the output is partial, and ends with entry {} of the input\n",
                 delivered_));
        return worst(status_, Status::stopped);
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    [[nodiscard]] std::size_t threads() const { return flags_.resources.threads; }
    [[nodiscard]] bool is_stopped() const { return interrupt_.flag; }

    /// Flushes the output and draws the bar until the end, and then sends the others home.
    void supervise(const AsyncReader& feed) {
        Lock lock(mutex_);
        const auto is_over = [&] {
            return fault_ || (is_input_ended_ && slots_.empty()) || (is_stopped() && begun_ == 0);
        };
        while (!supervisor_.wait_for(lock, tick, is_over)) {
            try {
                flush();
                show_progress(feed);
            } catch (...) {
                fail();
            }
        }
        is_closing_ = true;
        has_work_.notify_all();
        has_room_.notify_all();
    }

    void fail() {
        if (!fault_) fault_ = std::current_exception();
        interrupt_.flag = true;
        supervisor_.notify_one();
    }

    // The reader's side.

    bool add(ReadResult reading) {
        Lock lock(mutex_);
        if (slots_.size() >= slots_a_thread * threads() || source_bytes_ > most_source_bytes) {
            has_room_.wait(lock, [&] { return is_closing_ || is_half_empty(); });
        }
        if (is_closing_) return false;
        source_bytes_ += reading.source.text.size();
        slots_.push_back({std::move(reading)});
        if (idle_workers_ < slots_.size() - begun_ && workers_.size() < threads()) {
            workers_.emplace_back([this] { serve(); });
        }
        has_work_.notify_one();
        return true;
    }

    [[nodiscard]] bool is_half_empty() const {
        return 2 * slots_.size() <= slots_a_thread * threads() &&
               source_bytes_ <= most_source_bytes;
    }

    void end_input(const std::exception_ptr& fault) {
        const Lock lock(mutex_);
        is_input_ended_ = true;
        if (fault && !fault_) {
            fault_ = fault;
            interrupt_.flag = true;
        }
        supervisor_.notify_one();
    }

    // The workers' side.

    void serve() {
        std::optional<SolverCache> own_desk;
        Lock lock(mutex_);
        try {
            while (Slot* slot = claim(lock)) {
                const bool leads = slot == &slots_.front();

                lock.unlock();
                const bool is_done = leads ? lead(*slot) : attempt(*slot, own_desk);
                lock.lock();
                slot->state = is_done ? Slot::State::done : Slot::State::postponed;
                deliver();
            }
        } catch (...) {
            if (!lock.owns_lock()) lock.lock();
            fail();
        }
    }

    /// Waits for the next problem to do; null at the end.
    Slot* claim(Lock& lock) {
        while (!is_closing_ && !fault_) {
            const bool resumes = begun_ > 0 && slots_.front().state == Slot::State::postponed;
            if (resumes || (begun_ < slots_.size() && !is_stopped())) {
                Slot& slot = resumes ? slots_.front() : slots_[begun_++];
                slot.state = Slot::State::running;
                return &slot;
            }
            ++idle_workers_;
            has_work_.wait(lock);
            --idle_workers_;
        }
        return nullptr;
    }

    [[nodiscard]] Job job_for(const Slot& slot, SolverCache& solver_cache) const {
        const std::optional<Problem>& problem = slot.reading.problem;
        Job job{slot.reading, solver_cache,
                problem ? flags_.watch_for(problem->base().options) : SearchLimits{}, flags_.stats};
        job.limits.stop = &interrupt_.flag;
        return job;
    }

    bool lead(Slot& slot) {
        Job job = job_for(slot, *lead_desk_);
        const auto writer = [this](bool is_error) {
            return [this, is_error](std::string_view text) {
                const Lock lock(mutex_);
                emit(is_error, text);
            };
        };
        job.write = writer(false);
        job.write_error = writer(true);
        if (bar_.is_enabled()) {
            job.limits.progress = [this](const Progress& progress) {
                const Lock lock(mutex_);
                progress_ = progress;
            };
        }
        if (perform(job, slot)) return true;
        lead_desk_.emplace(flags_.resources);
        job.write_error(fmt::format("{}: problem {}: out of memory; a smaller --hash may help\n",
                                    slot.reading.source.file, slot.reading.index));
        slot.status = Status::stopped;
        return true;
    }

    /// False if the problem must wait until it leads.
    bool attempt(Slot& slot, std::optional<SolverCache>& solver_cache) {
        if (!solver_cache) {
            Resources small = flags_.resources;
            small.hash_bytes /= 8 * std::exchange(small.threads, 1);
            solver_cache.emplace(small);
        }
        Job job = job_for(slot, *solver_cache);
        job.write = [&](std::string_view text) { slot.hold(false, text); };
        job.write_error = [&](std::string_view text) { slot.hold(true, text); };
        const auto limit = std::chrono::steady_clock::now() + patience;
        const bool may_need_longer = !job.limits.deadline || *job.limits.deadline > limit;
        if (may_need_longer) job.limits.deadline = limit;
        if (!perform(job, slot)) solver_cache.reset();
        const bool ran_out = may_need_longer && std::chrono::steady_clock::now() >= limit;
        if (solver_cache && !ran_out && slot.output_bytes <= most_held_bytes) return true;
        slot.output.clear();
        return false;
    }

    /// False if memory ran out.
    bool perform(Job& job, Slot& slot) const try {
        const ReadResult& reading = slot.reading;
        for (const InputError& warning : reading.warnings) {
            job.write_error(diagnostic(reading.source, warning, "warning"));
        }
        if (reading.error) {
            job.write_error(diagnostic(reading.source, *reading.error));
            job.status = Status::bad_input;
        }
        if (reading.problem || reading.error) work_(job);
        slot.status = job.status;
        slot.when_delivered = std::move(job.when_delivered);
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }

    // The output. All of these need the lock.

    void deliver() {
        while (begun_ > 0 && slots_.front().state == Slot::State::done) {
            Slot& slot = slots_.front();
            for (const Piece& piece : slot.output) emit(piece.is_error, piece.text);
            if (slot.when_delivered) slot.when_delivered();
            status_ = worst(status_, slot.status);
            source_bytes_ -= slot.reading.source.text.size();
            slots_.pop_front();
            --begun_;
            ++delivered_;
            progress_ = {};
        }
        if (is_half_empty()) has_room_.notify_one();
        if (slots_.empty()) flush();
        if (begun_ == 0 && (is_input_ended_ || is_stopped())) supervisor_.notify_one();
    }

    void emit(bool is_error, std::string_view text) {
        if (!is_error) unflushed_ += text;
        if (is_error || unflushed_.size() >= flush_bytes) flush();
        if (!is_error) return;
        bar_.clear();
        print_error(text);
    }

    void flush() {
        if (unflushed_.empty()) return;
        bar_.clear();
        print(std::exchange(unflushed_, {}));
    }

    void show_progress(const AsyncReader& feed) {
        if (!bar_.is_enabled() || slots_.empty()) return bar_.clear();
        std::string detail = fmt::format("problem {}", delivered_ + 1);
        auto done = static_cast<double>(delivered_);
        if (progress_.first_moves > 0) {
            done += static_cast<double>(progress_.first_moves_done) / progress_.first_moves;
            detail += fmt::format(", length {}, first move {} of {}", progress_.moves,
                                  progress_.first_moves_done + 1, progress_.first_moves);
        }
        const std::optional<double> part = is_input_ended_ ? 1.0 : feed.part_read();
        const auto entries = static_cast<double>(delivered_ + slots_.size());
        bar_.show(part ? std::optional(done / entries * *part) : std::nullopt, detail);
    }

    const SearchFlags& flags_;
    const std::function<void(Job&)>& work_;
    Interrupt interrupt_;
    ProgressBar bar_;
    std::optional<SolverCache> lead_desk_;

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_room_;
    std::condition_variable supervisor_;
    std::deque<Slot> slots_;
    std::size_t begun_ = 0;  ///< So many of the first slots.
    std::size_t source_bytes_ = 0;
    std::size_t idle_workers_ = 0;
    std::uint64_t delivered_ = 0;
    bool is_input_ended_ = false;
    bool is_closing_ = false;
    std::exception_ptr fault_;
    Status status_ = Status::done;
    Progress progress_;
    std::string unflushed_;
    std::vector<std::jthread> workers_;
};

}  // namespace

Status run_batch(const Inputs& inputs, const SearchFlags& flags,
                 const std::function<void(Job&)>& work) {
    return BatchRun(flags, work).run(inputs);
}

}  // namespace dawson::cli
