#pragma once

#include <cstddef>
#include <vector>

#include "core/function_ref.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Builds trees of variations for a sink in bounded memory. A tree goes to the sink whole once it
/// is complete. If it grows large first, and the sink takes single nodes, its finished nodes are
/// passed on and dropped.
class TreeStream {
public:
    /// Adds the children of a node. Before the first of them it must set all else in the node.
    using Fill = FunctionRef<void(SolutionNode&)>;

    TreeStream(SolutionSink& sink, std::size_t most_held_nodes)
        : sink_(sink), most_held_nodes_(most_held_nodes) {}

    /// Gives the sink the filled tree.
    void send(SolutionNode root, Fill fill);
    /// Gives the sink each child of the filled root as a tree of its own.
    void send_children(SolutionNode root, Fill fill);
    /// Fills the child and appends it. It is passed on early only if the parent is being filled.
    void add(SolutionNode& parent, SolutionNode child, Fill fill);

private:
    /// A node that is being filled.
    struct OpenNode {
        SolutionNode* node;
        int ply;          ///< `Fill` may change the node's for a while.
        bool is_shown;    ///< False for the root of `send_children`.
        bool is_entered;  ///< Whether the sink has been told of it.
    };

    bool fill_node(SolutionNode& node, bool is_shown, Fill fill);
    bool close_node();
    void flush(TurnRole coming_child);
    void flush_children(SolutionNode& node);

    SolutionSink& sink_;
    std::size_t most_held_nodes_;
    std::size_t held_nodes_ = 0;
    std::vector<OpenNode> path_;  ///< From the root.
};

}  // namespace dawson
