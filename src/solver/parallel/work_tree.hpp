#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "solver/parallel/split_point.hpp"

namespace dawson {

/// A work item, and how far the work on it has come. Only the item and the atomics may be read
/// without the scheduler's lock.
struct WorkNode {
    WorkItem item;
    WorkNode* parent = nullptr;  ///< It may be gone once this node is closed.
    std::size_t index = 0;       ///< Among the parent's parts.
    ResultStoreView::Keep keep = ResultStoreView::Keep::if_room;
    ResultStoreView::Clock::time_point started;

    // Once it is split: see `SplitPoint`.
    std::vector<std::shared_ptr<WorkNode>> parts;  ///< An answered part becomes null.
    bool needs_all = false;
    std::size_t serial_parts = 0;
    std::size_t queued_parts = 0;
    std::size_t answered_parts = 0;
    std::vector<Key> keys_below;  ///< Of the stored results of its parts, and of theirs.

    bool is_split = false;
    bool is_closed = false;  ///< Answered, or no longer of interest.
    std::optional<bool> answer;
    std::atomic<bool> is_splittable{false};  ///< It has taken long enough to be worth splitting.
    std::atomic<bool> is_cancelled{false};   ///< Tells the threads that work on it to stop.
};

/// An AND/OR tree of work. Its roots are items about one position, and the children of a node are
/// the parts that it has been split into.
class WorkTree {
public:
    /// `keep` says which answers of the roots are stored. The store must outlive the tree.
    WorkTree(GeneralGame start, std::vector<WorkItem> roots, const ResultStoreView& store,
             ResultStoreView::Keep keep);

    [[nodiscard]] const GeneralGame& start() const { return start_; }
    /// Of the root with this index, if it is known yet.
    [[nodiscard]] std::optional<bool> answer(std::size_t root) const {
        return roots_[root]->answer;
    }
    /// Whether a root has been answered since the last call.
    bool take_new_answer() { return std::exchange(has_new_answer_, false); }

    /// A node that nobody has begun, or null. Parts come first, so that what is begun gets done.
    std::shared_ptr<WorkNode> take_waiting();
    /// The longest of the splittable nodes that a thread is working on, or null.
    std::shared_ptr<WorkNode> take_to_split();

    /// Gives the node its answer, and each node above it the answer that follows.
    void settle(WorkNode& node, bool answer);
    void split(WorkNode& node, SplitPoint split);
    /// Cancels all work.
    void close();

private:
    void record(const WorkNode& node, ResultStore::Entry entry) const;
    void queue_parts(WorkNode& node);
    static void close(WorkNode& node);

    GeneralGame start_;
    const ResultStoreView& store_;
    std::vector<std::shared_ptr<WorkNode>> roots_;
    std::deque<std::shared_ptr<WorkNode>> waiting_;
    std::vector<std::shared_ptr<WorkNode>> running_;
    bool has_new_answer_ = false;
};

}  // namespace dawson
