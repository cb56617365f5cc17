#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <exception>
#include <memory>
#include <optional>
#include <vector>

#include "solver/parallel/split_point.hpp"

namespace dawson {

/// A unit, and how far the work on it has come. Only the unit and the atomics may be read without
/// the crew's lock.
struct Task {
    Unit unit;
    Key key;                ///< For a ledger, if it is a part or has been split.
    Task* whole = nullptr;  ///< The task that it is a part of. That may be gone once it is closed.

    // Once it is split: see `Fork`.
    std::vector<std::shared_ptr<Task>> parts;
    bool needs_all = false;
    std::size_t in_single_file = 0;
    std::size_t begun_parts = 0;
    std::size_t answered_parts = 0;
    std::vector<Key> entries_below;  ///< What the ledger has of its parts, and of theirs.

    bool is_split = false;
    bool is_closed = false;  ///< Answered, or no longer of interest.
    std::optional<bool> answer;
    std::atomic<bool> is_ripe{false};     ///< It has taken long enough to be worth splitting.
    std::atomic<bool> called_off{false};  ///< Tells the threads that work on it to stop.
};

/// Units about one position, and the parts that they have been split into.
class Batch {
public:
    /// The books must outlive the batch.
    Batch(GeneralGame start, std::vector<Unit> units, const Books& books);

    [[nodiscard]] const GeneralGame& start() const { return start_; }
    /// Of the unit with this index, if it is known yet.
    [[nodiscard]] std::optional<bool> answer(std::size_t index) const {
        return tasks_[index]->answer;
    }

    /// A task that nobody has begun, or null. Parts come first, so that what is begun gets done.
    std::shared_ptr<Task> take_waiting();
    /// The longest of the ripe tasks that somebody is working on, or null.
    std::shared_ptr<Task> take_to_split();

    /// The answer settles every task above that it decides.
    void settle(Task& task, bool answer);
    void split(Task& task, Fork fork);
    void close();

    std::exception_ptr failure;  ///< What a thread met with, for the caller's to throw.

private:
    void begin_parts(Task& task);
    static void close(Task& task);

    GeneralGame start_;
    const Books& books_;
    std::vector<std::shared_ptr<Task>> tasks_;
    std::deque<std::shared_ptr<Task>> waiting_;
    std::vector<std::shared_ptr<Task>> taken_;
};

}  // namespace dawson
