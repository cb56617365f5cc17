#include "core/thread_pool.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace dawson {
namespace {

[[noreturn]] void throw_no_thread() {
    throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again),
                            "cannot start a thread");
}

}  // namespace

ThreadPool::ThreadPool(int size) : size_(std::max(size, 1)) {}

ThreadPool::~ThreadPool() {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    has_task_.notify_all();
}

void ThreadPool::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        has_task_.wait(lock, [&] { return is_closing_ || !ready_.empty(); });
        if (ready_.empty()) return;
        Task task = std::move(ready_.front());
        ready_.pop_front();
        lock.unlock();
        std::exception_ptr failure;
        try {
            std::exchange(task.run, nullptr)();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        TaskGroup& group = *task.group;
        if (!group.failure_) group.failure_ = std::move(failure);
        --group.running_;
        ++idle_threads_;
        assign_slots();
        if (group.running_ == 0) group.changed_.notify_all();
    }
}

/// Negative after an owner has taken back a slot that is in use.
int ThreadPool::free_slots() const {
    int free = size_ - 1;
    for (const TaskGroup* group : groups_)
        free -= std::max(group->running_ - group->lent_slots_, 0);
    return free;
}

void ThreadPool::assign_slots() {
    for (auto newest = groups_.rbegin(); newest != groups_.rend(); ++newest) {
        TaskGroup& group = **newest;
        while ((group.paused_ > 0 || !group.queued_.empty()) &&
               (group.running_ < group.lent_slots_ || free_slots() > 0)) {
            if (group.paused_ > 0) {
                --group.paused_;
                ++group.resumed_;
                group.changed_.notify_all();
            } else if (!start_task(group)) {
                break;
            }
            ++group.running_;
        }
    }
    is_oversubscribed_.store(free_slots() < 0, std::memory_order_relaxed);
}

/// False if the system refuses a thread or memory. The task then waits for a thread to finish.
bool ThreadPool::start_task(TaskGroup& group) try {
    if (idle_threads_ == 0) {
        threads_.emplace_back([this] { work(); });
        ++idle_threads_;
    }
    ready_.emplace_back().group = &group;
    ready_.back().run = std::move(group.queued_.front());
    group.queued_.pop_front();
    --idle_threads_;
    has_task_.notify_one();
    return true;
} catch (const std::exception&) {
    return false;
}

TaskGroup::Waiting::Waiting(TaskGroup& group) : group_(group) {
    const std::lock_guard lock(group.pool_.mutex_);
    group.lend(true);
    if (group.is_starved()) {
        group.lend(false);
        throw_no_thread();
    }
}

TaskGroup::Waiting::~Waiting() {
    const std::lock_guard lock(group_.pool_.mutex_);
    group_.lend(false);
}

TaskGroup::TaskGroup(ThreadPool& pool) : pool_(pool) {
    const std::lock_guard lock(pool.mutex_);
    pool.groups_.push_back(this);
}

TaskGroup::~TaskGroup() {
    std::unique_lock lock(pool_.mutex_);
    is_closing_ = true;
    queued_.clear();
    lend(true);
    changed_.wait(lock, [&] { return running_ == 0; });
    std::erase(pool_.groups_, this);
}

void TaskGroup::submit(std::function<void()> task) {
    const std::lock_guard lock(pool_.mutex_);
    if (is_closing_) return;
    queued_.push_back(std::move(task));
    pool_.assign_slots();
    if (is_starved()) {
        queued_.pop_back();
        throw_no_thread();
    }
}

void TaskGroup::cancel() {
    const std::lock_guard lock(pool_.mutex_);
    queued_.clear();
    changed_.notify_all();
}

void TaskGroup::wait() {
    const Waiting waiting(*this);
    std::unique_lock lock(pool_.mutex_);
    changed_.wait(lock, [&] { return running_ == 0 && queued_.empty(); });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void TaskGroup::pause() {
    std::unique_lock lock(pool_.mutex_);
    if (pool_.free_slots() >= 0 || running_ <= lent_slots_) return;
    --running_;
    ++paused_;
    pool_.assign_slots();
    changed_.wait(lock, [&] { return resumed_ > 0; });
    --resumed_;
}

void TaskGroup::lend(bool lends) {
    lent_slots_ = lends ? 1 : 0;
    pool_.assign_slots();
}

}  // namespace dawson
