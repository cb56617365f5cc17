#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "solver/control/limit_monitor.hpp"
#include "solver/control/resources.hpp"
#include "solver/parallel/work_tree.hpp"

namespace dawson {

/// The threads of one solve. They take units in order, the newest batch's first, and split those
/// in progress once none is waiting. An answer is a truth about a position, so it never matters
/// which thread finds it.
class Crew {
public:
    /// The brief and the books must outlive the crew.
    Crew(const SearchContext& context, const Books& books, const Resources& resources);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    /// All batches must have been dropped.
    ~Crew();

    void post(std::shared_ptr<Batch> batch);
    /// Waits for the answer to one unit. Throws `Stopped` when the monitor says so.
    bool await(const Batch& batch, std::size_t index, Monitor& monitor);
    void drop(const std::shared_ptr<Batch>& batch);

    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

private:
    struct Job {
        std::shared_ptr<Batch> batch;
        std::shared_ptr<Task> task;
        bool splits = false;
    };

    void work();
    Job next_job();
    void ripen(Task& task);
    [[nodiscard]] std::uint64_t trial_nodes() const;
    [[nodiscard]] bool is_too_long(const Job& job, std::uint64_t nodes) const;
    std::optional<bool> try_whole(const Job& job, Searcher& searcher);
    void carry_out(Job& job, Searcher& searcher);
    void announce();

    const SearchContext& context_;
    const Books& books_;
    std::uint64_t ripe_nodes_;    ///< A unit that has taken so many is split if a thread is idle.
    std::uint64_t longest_unit_;  ///< In nodes, if there is a ledger.
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_answer_;
    std::vector<std::shared_ptr<Batch>> batches_;
    bool is_dismissed_ = false;
    std::atomic<std::uint64_t> nodes_{0};
    std::vector<std::jthread> threads_;
};

}  // namespace dawson
