#pragma once

#include <utility>
#include <vector>

#include "problem/stipulation.hpp"

namespace dawson {

/// The goal or branch that an expression starts with.
inline NodeId leftmost(const std::vector<Node>& graph, NodeId node) {
    while (graph[node].operands[0] != no_node) node = graph[node].operands[0];
    return node;
}

/// Appends nodes to a stipulation's graph.
class GraphBuilder {
public:
    explicit GraphBuilder(std::vector<Node>& graph) : graph_(graph) {}

    NodeId goal(const Goal& goal) { return add({NodeType::goal, goal, {no_node, no_node}, {}}); }
    NodeId negation(NodeId operand) { return logic(NodeType::negation, operand, no_node); }
    NodeId logic(NodeType type, NodeId left, NodeId right) {
        return add({type, {}, {left, right}, {}});
    }
    NodeId branch(Branch branch) {
        return add({NodeType::branch, {}, {no_node, no_node}, std::move(branch)});
    }

    /// Two steps in turn for up to `half_moves`, with `end` after the last of them.
    static Branch alternating(StepType first, StepType second, int half_moves, NodeId end) {
        Branch branch;
        branch.steps[0].type = first;
        branch.steps[1].type = second;
        branch.steps[half_moves % 2 == 0 ? 1 : 0].ends = {end};
        branch.most = half_moves;
        return branch;
    }

    /// Holds if the side to move can reach `end` at once. As in reflex play, it then must.
    NodeId obligation(NodeId end) {
        Branch forced = alternating(StepType::attack, StepType::defence, 1, end);
        forced.ends_play = true;
        return branch(std::move(forced));
    }

private:
    NodeId add(Node node) {
        graph_.push_back(std::move(node));
        return static_cast<NodeId>(graph_.size() - 1);
    }

    std::vector<Node>& graph_;
};

}  // namespace dawson
