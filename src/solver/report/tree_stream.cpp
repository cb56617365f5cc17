#include "solver/report/tree_stream.hpp"

#include <utility>

#include "core/node_counter.hpp"

namespace dawson {

void TreeStream::send(SolutionNode root, Fill fill) {
    held_nodes_ = 0;
    if (!fill_node(root, true, fill)) sink_.take(std::move(root));
}

void TreeStream::send_children(SolutionNode root, Fill fill) {
    held_nodes_ = 0;
    fill_node(root, false, fill);
    for (SolutionNode& child : root.next) sink_.take(std::move(child));
}

void TreeStream::add(SolutionNode& parent, SolutionNode child, Fill fill) {
    if (path_.empty() || path_.back().node != &parent || !sink_.takes_nodes()) {
        return fill(parent.next.emplace_back(std::move(child)));
    }
    if (++held_nodes_ > most_held_nodes_) flush(child.role);
    if (!fill_node(child, true, fill)) parent.next.push_back(std::move(child));
}

/// Returns whether the sink has been given the node.
bool TreeStream::fill_node(SolutionNode& node, bool is_shown, Fill fill) {
    path_.push_back({&node, node.ply, is_shown, false});
    try {
        fill(node);
    } catch (const Stopped&) {
        close_node();
        throw;
    }
    return close_node();
}

bool TreeStream::close_node() {
    const OpenNode open = path_.back();
    path_.pop_back();
    if (!open.is_entered) return false;
    flush_children(*open.node);
    sink_.leave();
    return true;
}

/// Enters all open nodes, and passes on their finished children.
void TreeStream::flush(TurnRole coming_child) {
    held_nodes_ = 0;
    for (auto open = path_.begin(); open != path_.end(); ++open) {
        SolutionNode& node = *open->node;
        if (open->is_shown && !std::exchange(open->is_entered, true)) {
            const TurnRole open_child = open + 1 == path_.end() ? coming_child : open[1].node->role;
            const TurnRole first_child = node.next.empty() ? open_child : node.next.front().role;
            const int ply = std::exchange(node.ply, open->ply);
            sink_.enter(node, first_child == TurnRole::threat);
            node.ply = ply;
        }
        flush_children(node);
    }
}

void TreeStream::flush_children(SolutionNode& node) {
    for (SolutionNode& child : std::exchange(node.next, {})) {
        sink_.enter(child, !child.next.empty() && child.next.front().role == TurnRole::threat);
        flush_children(child);
        sink_.leave();
    }
}

}  // namespace dawson
