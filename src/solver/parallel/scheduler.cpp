#include "solver/parallel/scheduler.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

namespace dawson {

Crew::Crew(const SearchContext& context, const Books& books, const Resources& resources)
    : context_(context),
      books_(books),
      ripe_nodes_(resources.serial_nodes / 4),
      longest_unit_(2048 * resources.serial_nodes) {
    const int threads = std::max(resources.threads, 1);
    try {
        while (std::ssize(threads_) < threads) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        // Where threads are rationed, fewer give the same answers.
        if (threads_.empty()) throw;
    }
}

Crew::~Crew() {
    {
        const std::lock_guard lock(mutex_);
        is_dismissed_ = true;
    }
    has_work_.notify_all();
}

void Crew::post(std::shared_ptr<Batch> batch) {
    const std::lock_guard lock(mutex_);
    batches_.push_back(std::move(batch));
    has_work_.notify_all();
}

void Crew::drop(const std::shared_ptr<Batch>& batch) {
    const std::lock_guard lock(mutex_);
    batch->close();
    std::erase(batches_, batch);
}

bool Crew::await(const Batch& batch, std::size_t index, Monitor& monitor) {
    for (;;) {
        monitor.crew_nodes = nodes();
        if (monitor.is_stopped()) throw Stopped{};
        std::unique_lock lock(mutex_);
        has_answer_.wait_for(lock, std::chrono::milliseconds(20),
                             [&] { return batch.failure || batch.answer(index); });
        if (batch.failure) std::rethrow_exception(batch.failure);
        if (const std::optional<bool> answer = batch.answer(index)) return *answer;
    }
}

void Crew::work() {
    Searcher searcher;
    Job job;
    std::uint64_t counted = 0;
    std::uint64_t before_job = 0;
    const auto count_nodes = [&] {
        const std::uint64_t own = searcher.counter().nodes();
        nodes_.fetch_add(own - std::exchange(counted, own), std::memory_order_relaxed);
    };
    const auto should_stop = [&] {
        count_nodes();
        if (counted - before_job >= ripe_nodes_) ripen(*job.task);
        return job.task->called_off.load(std::memory_order_relaxed) ||
               is_too_long(job, counted - before_job);
    };
    bool has_begun = false;
    while ((job = next_job()).task != nullptr) {
        try {
            if (!std::exchange(has_begun, true)) searcher.begin(context_, NodeCounter(should_stop));
            before_job = counted;
            if (ripe_nodes_ == 0) ripen(*job.task);
            carry_out(job, searcher);
        } catch (const Stopped&) {
            // The task was called off.
        } catch (...) {
            const std::lock_guard lock(mutex_);
            job.batch->failure = std::current_exception();
            has_answer_.notify_all();
            return;
        }
        count_nodes();
    }
}

/// Waits for one; it has no task once the crew is dismissed.
Crew::Job Crew::next_job() {
    std::unique_lock lock(mutex_);
    for (; !is_dismissed_; has_work_.wait(lock)) {
        for (const bool splits : {false, true}) {
            for (auto batch = batches_.rbegin(); batch != batches_.rend(); ++batch) {
                std::shared_ptr<Task> task =
                    splits ? (*batch)->take_to_split() : (*batch)->take_waiting();
                if (task == nullptr) continue;
                return {*batch, std::move(task), splits};
            }
        }
    }
    return {};
}

void Crew::ripen(Task& task) {
    if (task.is_ripe.load(std::memory_order_relaxed)) return;
    const std::lock_guard lock(mutex_);
    task.is_ripe = true;
    has_work_.notify_one();
}

/// The longer a solve has taken, the more it can spend on choosing a defence.
std::uint64_t Crew::trial_nodes() const {
    return std::clamp(nodes() / 4096, ripe_nodes_, 8 * ripe_nodes_);
}

/// A ledger holds only finished units, so a long one is split.
bool Crew::is_too_long(const Job& job, std::uint64_t nodes) const {
    const Unit& unit = job.task->unit;
    return books_.has_ledger() && !job.splits && nodes > longest_unit_ &&
           (unit.is_made ? unit.cursor.next() : unit.cursor).most > 2;
}

/// Nothing if the task was called off, or is to be split.
std::optional<bool> Crew::try_whole(const Job& job, Searcher& searcher) {
    searcher.game() = job.batch->start();
    try {
        return answer_unit(searcher, job.task->unit, books_);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

void Crew::carry_out(Job& job, Searcher& searcher) {
    Task& task = *job.task;
    if (!job.splits) {
        const std::optional<bool> answer = try_whole(job, searcher);
        const std::lock_guard lock(mutex_);
        if (answer) {
            job.batch->settle(task, *answer);
            return announce();
        }
        if (task.is_closed || std::exchange(task.is_split, true)) return;
        job.splits = true;
    }
    searcher.game() = job.batch->start();
    Fork fork = split_unit(searcher, task.unit, books_, trial_nodes());
    const std::lock_guard lock(mutex_);
    job.batch->split(task, std::move(fork));
    announce();
}

void Crew::announce() {
    has_work_.notify_all();
    has_answer_.notify_all();
}

}  // namespace dawson
