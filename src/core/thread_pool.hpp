#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace dawson {

class TaskGroup;

/// The threads of one run, shared by batches, solves and the composer.
///
/// The pool has `size` slots, and a thread computes only while it holds one. The thread that uses
/// the pool from outside holds the first. Work is submitted through a `TaskGroup`, and a task may
/// make a group of its own. That cannot deadlock, because a thread that waits for a group lends its
/// slot to that group. A free slot goes to the newest group, so that begun work finishes first.
/// Threads start only when a task needs one.
class ThreadPool {
public:
    explicit ThreadPool(int size);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    /// All its groups must be gone.
    ~ThreadPool();

    [[nodiscard]] int size() const { return size_; }

private:
    friend class TaskGroup;

    struct Task {
        TaskGroup* group;
        std::function<void()> run;
    };

    void work();
    // These need the lock.
    void assign_slots();
    bool start_task(TaskGroup& group);
    [[nodiscard]] int free_slots() const;

    int size_;
    std::mutex mutex_;
    std::condition_variable has_task_;
    std::vector<TaskGroup*> groups_;  ///< The oldest first.
    std::deque<Task> ready_;          ///< Each has a slot, and a thread that is about to take it.
    int idle_threads_ = 0;
    bool is_closing_ = false;
    std::atomic<bool> is_oversubscribed_{false};
    std::vector<std::jthread> threads_;
};

/// Tasks that one thread, the owner, waits for. They start in the order of their submission.
class TaskGroup {
public:
    /// Lends the owner's slot to the group while the owner blocks on something of its own, such as
    /// a condition variable. Without it, a task may wait for a slot for ever.
    class Waiting {
    public:
        /// Throws `std::system_error` if the system refuses even one thread for the group.
        explicit Waiting(TaskGroup& group);
        Waiting(const Waiting&) = delete;
        Waiting& operator=(const Waiting&) = delete;
        ~Waiting();

    private:
        TaskGroup& group_;
    };

    explicit TaskGroup(ThreadPool& pool);
    TaskGroup(const TaskGroup&) = delete;
    TaskGroup& operator=(const TaskGroup&) = delete;
    /// Drops the tasks that have not started, and waits for the others.
    ~TaskGroup();

    /// Any thread may call it, a task too. May throw as `Waiting` does.
    void submit(std::function<void()> task);
    /// Drops the tasks that have not started.
    void cancel();
    /// Waits for all tasks, and then throws the first exception that one of them threw.
    void wait();

    /// For a long task whose owner computes too: pauses the task while the owner needs its slot
    /// back. It is cheap enough to call at every poll of a search.
    void yield() {
        if (pool_.is_oversubscribed_.load(std::memory_order_relaxed)) pause();
    }

private:
    friend class ThreadPool;

    void pause();
    // These need the pool's lock.
    void lend(bool lends);
    /// Whether a task has a slot to start in, and neither it nor any other has a thread.
    [[nodiscard]] bool is_starved() const { return running_ < lent_slots_ && !queued_.empty(); }

    ThreadPool& pool_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> queued_;
    int running_ = 0;     ///< Tasks that hold a slot.
    int paused_ = 0;      ///< Tasks that have yielded theirs.
    int resumed_ = 0;     ///< Running tasks that have yet to wake from a pause.
    int lent_slots_ = 0;  ///< 1 while the owner waits.
    bool is_closing_ = false;
    std::exception_ptr failure_;
};

}  // namespace dawson
