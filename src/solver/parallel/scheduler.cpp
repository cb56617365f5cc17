#include "solver/parallel/scheduler.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "solver/turns/turn_list.hpp"

namespace dawson {

/// A searcher, which keeps its move ordering from one job to the next, and its present job.
class Scheduler::Worker {
public:
    explicit Worker(Scheduler& scheduler)
        : scheduler_(scheduler),
          store_(scheduler.store_),
          resources_(scheduler.resources_),
          splittable_nodes_(resources_.serial_nodes / 4) {
        searcher_.begin(scheduler.context_, [this] { return should_stop(); });
    }

    void run(Job job) {
        job_ = std::move(job);
        first_node_ = reported_nodes_;
        try {
            if (job_.splits || !search()) split();
        } catch (const Stopped&) {
            // The node was cancelled while it was being split.
        }
        report_nodes();
        job_ = {};
    }

private:
    using Clock = std::chrono::steady_clock;

    /// False if this worker is to split the node instead.
    bool search() {
        WorkNode& node = *job_.node;
        if (splittable_nodes_ == 0) offer_split();
        const std::optional<bool> answer = answer_of(node.item);
        const std::lock_guard lock(scheduler_.mutex_);
        if (answer) job_.tree->settle(node, *answer);
        announce();
        return node.is_closed || std::exchange(node.is_split, true);
    }

    /// Nothing if the search was stopped, or the item has to be split.
    std::optional<bool> answer_of(const WorkItem& item) try {
        if (const std::optional<ResultStore::Entry> known = store_.find(item.key)) {
            if (known != ResultStore::Entry::in_parts) return known == ResultStore::Entry::works;
            return std::nullopt;
        }
        if (item.first_page > 0) return std::nullopt;
        return at_item([&] {
            return item.asks_after ? searcher_.after(item.cursor) : searcher_.before(item.cursor);
        });
    } catch (const Stopped&) {
        return std::nullopt;
    }

    void split() {
        job_.splits = true;
        // The longer a solve has taken, the more it can spend on choosing a defence.
        const RankingBudget budget{
            std::clamp(scheduler_.nodes() / 4096, splittable_nodes_, 8 * splittable_nodes_),
            Clock::now() + resources_.longest_item / 4};
        SplitPoint point;
        at_item([&] {
            point = split_item(searcher_, job_.node->item, store_, budget);
            return true;
        });
        const std::lock_guard lock(scheduler_.mutex_);
        job_.tree->split(*job_.node, std::move(point));
        announce();
    }

    bool at_item(FunctionRef<bool()> visit) {
        searcher_.set_game(job_.tree->start());
        return after_turns(searcher_.game(), job_.node->item.path, visit);
    }

    /// Wakes the calling thread if the job has answered a root. Needs the lock.
    void announce() {
        if (job_.tree->take_new_answer()) scheduler_.has_answer_.notify_one();
    }

    bool should_stop() {
        report_nodes();
        if (reported_nodes_ - first_node_ >= splittable_nodes_) offer_split();
        scheduler_.tasks_.yield();
        return job_.node->is_cancelled.load(std::memory_order_relaxed) || is_overdue();
    }

    void report_nodes() {
        const std::uint64_t nodes = searcher_.counter().nodes();
        scheduler_.nodes_.fetch_add(nodes - std::exchange(reported_nodes_, nodes),
                                    std::memory_order_relaxed);
    }

    void offer_split() {
        if (job_.node->is_splittable.load(std::memory_order_relaxed)) return;
        const std::lock_guard lock(scheduler_.mutex_);
        job_.node->is_splittable = true;
        scheduler_.start_worker();
    }

    /// Whether the item should be split for the sake of the store. Its last half-move cannot be.
    [[nodiscard]] bool is_overdue() const {
        const WorkItem& item = job_.node->item;
        return store_.has_store() && !job_.splits &&
               Clock::now() - job_.node->started >= resources_.longest_item &&
               searcher_.spec().depth(item.cursor) - (item.asks_after ? 1 : 0) > 1;
    }

    Scheduler& scheduler_;
    const ResultStoreView& store_;
    const Resources& resources_;
    std::uint64_t
        splittable_nodes_;  ///< An item that has taken so many is split for an idle thread.
    Searcher searcher_;
    Job job_;
    std::uint64_t reported_nodes_ = 0;
    std::uint64_t first_node_ = 0;  ///< The count when the job began.
};

Scheduler::Scheduler(const SearchContext& context, const ResultStoreView& store,
                     const Resources& resources)
    : context_(context), store_(store), resources_(resources), tasks_(*resources.pool) {}

Scheduler::~Scheduler() = default;

void Scheduler::post(std::shared_ptr<WorkTree> tree) {
    const std::lock_guard lock(mutex_);
    trees_.push_back(std::move(tree));
    start_worker();
}

void Scheduler::drop(const std::shared_ptr<WorkTree>& tree) {
    const std::lock_guard lock(mutex_);
    tree->close();
    std::erase(trees_, tree);
}

bool Scheduler::await(const WorkTree& tree, std::size_t root, LimitMonitor& monitor) {
    std::optional<TaskGroup::Waiting> waiting;
    for (;;) {
        monitor.worker_nodes = nodes();
        // The side search runs on this thread, which needs its place in the pool back for that.
        if (monitor.is_side_search_due()) waiting.reset();
        if (monitor.should_stop()) throw Stopped{};
        std::unique_lock lock(mutex_);
        const auto is_over = [&] { return failure_ || tree.answer(root); };
        if (!is_over() && !monitor.is_side_search_due()) {
            if (!waiting) waiting.emplace(tasks_);
            has_answer_.wait_for(lock, std::chrono::milliseconds(20), is_over);
        }
        if (failure_) std::rethrow_exception(failure_);
        if (const std::optional<bool> answer = tree.answer(root)) return *answer;
    }
}

/// Workers start one at a time. Each that finds a job starts the next, until one finds none.
void Scheduler::start_worker() {
    if (is_worker_starting_ || active_workers_ >= std::max(resources_.threads, 1)) return;
    tasks_.submit([this] { run_worker(); });
    is_worker_starting_ = true;
    ++active_workers_;
}

/// Returns as soon as there is no job, so that the pool can use the thread for something else.
void Scheduler::run_worker() {
    std::unique_lock lock(mutex_);
    is_worker_starting_ = false;
    try {
        std::unique_ptr<Worker> worker;
        if (!idle_workers_.empty()) {
            worker = std::move(idle_workers_.back());
            idle_workers_.pop_back();
        }
        for (Job job = next_job(); job.node != nullptr; job = next_job()) {
            start_worker();
            lock.unlock();
            if (!worker) worker = std::make_unique<Worker>(*this);
            tasks_.yield();
            worker->run(std::move(job));
            lock.lock();
        }
        if (worker) idle_workers_.push_back(std::move(worker));
    } catch (...) {
        if (!lock.owns_lock()) lock.lock();
        failure_ = std::current_exception();
        has_answer_.notify_one();
    }
    --active_workers_;
}

Scheduler::Job Scheduler::next_job() {
    for (const bool splits : {false, true}) {
        for (auto tree = trees_.rbegin(); tree != trees_.rend(); ++tree) {
            std::shared_ptr<WorkNode> node =
                splits ? (*tree)->take_to_split() : (*tree)->take_waiting();
            if (node != nullptr) return {*tree, std::move(node), splits};
        }
    }
    return {};
}

}  // namespace dawson
