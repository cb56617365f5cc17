#include "solver/parallel/work_tree.hpp"

#include <utility>

namespace dawson {
namespace {

/// In half-moves. The parts of a shorter item would cost more to hand out than to search.
constexpr int shortest_split = 4;

WorkNode& add_node(std::vector<std::shared_ptr<WorkNode>>& siblings, WorkItem item) {
    WorkNode& node = *siblings.emplace_back(std::make_shared<WorkNode>());
    node.item = std::move(item);
    node.index = siblings.size() - 1;
    return node;
}

}  // namespace

WorkTree::WorkTree(GeneralGame start, std::vector<WorkItem> roots, const ResultStoreView& store,
                   ResultStoreView::Keep keep)
    : start_(std::move(start)), store_(store) {
    for (WorkItem& item : roots) add_node(roots_, std::move(item)).keep = keep;
    waiting_.assign(roots_.begin(), roots_.end());
}

std::shared_ptr<WorkNode> WorkTree::take_waiting() {
    std::erase_if(running_, [](const auto& node) { return node->is_split || node->is_closed; });
    while (!waiting_.empty()) {
        std::shared_ptr<WorkNode> node = std::move(waiting_.front());
        waiting_.pop_front();
        if (node->is_closed) continue;
        node->started = ResultStoreView::Clock::now();
        return running_.emplace_back(std::move(node));
    }
    return nullptr;
}

std::shared_ptr<WorkNode> WorkTree::take_to_split() {
    std::shared_ptr<WorkNode> longest;
    for (const std::shared_ptr<WorkNode>& node : running_) {
        const int length = node->item.cursor.most;
        if (!node->is_splittable || node->is_split || node->is_closed || length < shortest_split) {
            continue;
        }
        if (!longest || length > longest->item.cursor.most) longest = node;
    }
    if (longest) longest->is_split = true;
    return longest;
}

void WorkTree::record(const WorkNode& node, ResultStore::Entry entry) const {
    // An answer must replace the note that the item is in parts, or those would be looked for.
    const bool is_noted = store_.find(node.item.key).has_value();
    store_.record(node.item.key, entry, is_noted ? ResultStoreView::Keep::always : node.keep,
                  node.started);
}

void WorkTree::settle(WorkNode& node, bool answer) {
    if (node.is_closed) return;
    node.answer = answer;
    close(node);
    record(node, ResultStoreView::entry_of(answer));
    std::vector<Key> keys = std::move(node.keys_below);
    // Nothing is printed from below a step at which all turns fail. Forgetting those results keeps
    // the store of a long search small.
    if (!answer && !node.needs_all) store_.forget(std::exchange(keys, {}));
    WorkNode* parent = node.parent;
    if (parent == nullptr) {
        has_new_answer_ = true;
        return;
    }
    if (store_.has_store()) keys.push_back(node.item.key);
    parent->keys_below.insert(parent->keys_below.end(), keys.begin(), keys.end());
    if (answer != parent->needs_all || ++parent->answered_parts == parent->parts.size()) {
        settle(*parent, answer);
    } else {
        queue_parts(*parent);
        parent->parts[node.index] = nullptr;
    }
}

// The thread that had the whole item stops and takes a part. What it has found is in the table.
void WorkTree::split(WorkNode& node, SplitPoint split) {
    if (node.is_closed) return;
    node.needs_all = split.needs_all;
    node.keys_below = std::move(split.answered);
    if (split.answer) return settle(node, *split.answer);
    record(node, ResultStore::Entry::in_parts);
    node.serial_parts = split.serial_parts;
    node.is_cancelled = true;
    for (WorkItem& item : split.parts) add_node(node.parts, std::move(item)).parent = &node;
    queue_parts(node);
}

void WorkTree::queue_parts(WorkNode& node) {
    const std::size_t end =
        node.answered_parts < node.serial_parts ? node.answered_parts + 1 : node.parts.size();
    for (std::size_t index = end; index > node.queued_parts; --index) {
        waiting_.push_front(node.parts[index - 1]);
    }
    node.queued_parts = end;
}

void WorkTree::close() {
    for (const std::shared_ptr<WorkNode>& root : roots_) close(*root);
}

void WorkTree::close(WorkNode& node) {
    if (std::exchange(node.is_closed, true)) return;
    node.is_cancelled = true;
    for (const std::shared_ptr<WorkNode>& part : std::exchange(node.parts, {})) {
        if (part) close(*part);
    }
}

}  // namespace dawson
