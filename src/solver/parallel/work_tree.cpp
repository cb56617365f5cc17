#include "solver/parallel/work_tree.hpp"

#include <utility>

namespace dawson {
namespace {

/// Below this, parts would cost more to hand out than to search.
constexpr int shortest_split = 4;

std::shared_ptr<Task> task_of(Unit unit, Task* whole) {
    auto task = std::make_shared<Task>();
    task->key = unit.key;
    task->unit = std::move(unit);
    task->whole = whole;
    return task;
}

}  // namespace

Batch::Batch(GeneralGame start, std::vector<Unit> units, const Books& books)
    : start_(std::move(start)), books_(books) {
    for (Unit& unit : units) tasks_.push_back(task_of(std::move(unit), nullptr));
    waiting_.assign(tasks_.begin(), tasks_.end());
}

std::shared_ptr<Task> Batch::take_waiting() {
    std::erase_if(taken_, [](const auto& task) { return task->is_split || task->is_closed; });
    while (!waiting_.empty()) {
        std::shared_ptr<Task> task = std::move(waiting_.front());
        waiting_.pop_front();
        if (!task->is_closed) return taken_.emplace_back(std::move(task));
    }
    return nullptr;
}

std::shared_ptr<Task> Batch::take_to_split() {
    std::shared_ptr<Task> longest;
    for (const std::shared_ptr<Task>& task : taken_) {
        const int length = task->unit.cursor.most;
        if (!task->is_ripe || task->is_split || task->is_closed || length < shortest_split) {
            continue;
        }
        if (!longest || length > longest->unit.cursor.most) longest = task;
    }
    if (longest) longest->is_split = true;
    return longest;
}

void Batch::settle(Task& task, bool answer) {
    if (task.is_closed) return;
    task.answer = answer;
    close(task);
    if (task.begun_parts > 0) books_.record(task.key, answer);
    std::vector<Key> entries = std::move(task.entries_below);
    // Nothing is printed from below a step at which all turns fail. To forget it keeps the ledger
    // of a long search small.
    if (!answer && !task.needs_all) books_.forget(std::exchange(entries, {}));
    Task* whole = task.whole;
    if (whole == nullptr) return;
    if (books_.has_ledger()) entries.push_back(task.key);
    whole->entries_below.insert(whole->entries_below.end(), entries.begin(), entries.end());
    if (answer != whole->needs_all || ++whole->answered_parts == whole->parts.size()) {
        settle(*whole, answer);
    } else {
        begin_parts(*whole);
    }
}

// The thread that had the whole stops and joins in. What it has found is in the table.
void Batch::split(Task& task, Fork fork) {
    if (task.is_closed) return;
    task.key = fork.key;
    task.needs_all = fork.needs_all;
    task.entries_below = std::move(fork.answered);
    if (fork.answer) {
        books_.record(task.key, *fork.answer);
        return settle(task, *fork.answer);
    }
    task.in_single_file = fork.in_single_file;
    task.called_off = true;
    for (Unit& unit : fork.parts) task.parts.push_back(task_of(std::move(unit), &task));
    begin_parts(task);
}

void Batch::begin_parts(Task& task) {
    const std::size_t end =
        task.answered_parts < task.in_single_file ? task.answered_parts + 1 : task.parts.size();
    for (std::size_t index = end; index > task.begun_parts; --index) {
        waiting_.push_front(task.parts[index - 1]);
    }
    task.begun_parts = end;
}

void Batch::close() {
    for (const std::shared_ptr<Task>& task : tasks_) close(*task);
}

void Batch::close(Task& task) {
    if (std::exchange(task.is_closed, true)) return;
    task.called_off = true;
    for (const std::shared_ptr<Task>& part : std::exchange(task.parts, {})) close(*part);
}

}  // namespace dawson
