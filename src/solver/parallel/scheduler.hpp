#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <vector>

#include "core/thread_pool.hpp"
#include "solver/control/limit_monitor.hpp"
#include "solver/control/solver_resources.hpp"
#include "solver/parallel/work_tree.hpp"

namespace dawson {

/// Parallel search by dynamic tree splitting, with a shared transposition table.
///
/// Workers take the items of the posted trees in order, the newest tree's first. A worker that
/// finds none waiting splits an item that another is searching. With a result store, an item is
/// also split once it has run for `Resources::longest_item`, since only finished items are stored.
/// An answer is a fact about a position, so it never matters which thread finds it.
class Scheduler {
public:
    /// All arguments must outlive the scheduler, and the resources must have a pool.
    Scheduler(const SearchContext& context, const ResultStoreView& store,
              const Resources& resources);
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    /// All trees must have been dropped.
    ~Scheduler();

    void post(std::shared_ptr<WorkTree> tree);
    /// Waits for the answer to one root. Throws `Stopped` when the monitor says so.
    bool await(const WorkTree& tree, std::size_t root, LimitMonitor& monitor);
    void drop(const std::shared_ptr<WorkTree>& tree);

    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

private:
    class Worker;

    struct Job {
        std::shared_ptr<WorkTree> tree;
        std::shared_ptr<WorkNode> node;
        bool splits = false;  ///< Whether the node is to be split rather than searched.
    };

    void run_worker();
    // These need the lock.
    Job next_job();
    void start_worker();

    const SearchContext& context_;
    const ResultStoreView& store_;
    const Resources& resources_;
    std::mutex mutex_;
    std::condition_variable has_answer_;
    std::vector<std::shared_ptr<WorkTree>> trees_;
    std::vector<std::unique_ptr<Worker>> idle_workers_;
    int active_workers_ = 0;
    bool is_worker_starting_ = false;
    std::exception_ptr failure_;  ///< What a worker threw, for the calling thread to throw.
    std::atomic<std::uint64_t> nodes_{0};
    TaskGroup tasks_;  // Last, so that its tasks end before what they use is destroyed.
};

}  // namespace dawson
