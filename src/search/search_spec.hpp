#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "problem/graph_builder.hpp"
#include "problem/options.hpp"
#include "problem/stipulation.hpp"

namespace dawson {

/// Where play stands within a branch: the step that comes next, and the lengths that are left.
struct StipulationCursor {
    NodeId node = no_node;
    int step = 0;
    int least = 0;  ///< Half-moves that must still be played.
    int most = 0;   ///< Half-moves that may still be played.
    int spare = 0;  ///< Non-trivial defences that the attacker may still grant.

    [[nodiscard]] StipulationCursor next() const {
        return {node, 1 - step, std::max(least - 1, 0), most - 1, spare};
    }
    [[nodiscard]] StipulationCursor within(int half_moves) const {
        return {node, step, least, half_moves, spare};
    }
    [[nodiscard]] StipulationCursor exactly(int half_moves) const {
        return {node, step, half_moves, half_moves, spare};
    }
    /// Whether play may end with this step.
    [[nodiscard]] bool may_end() const { return least <= 1; }
    bool operator==(const StipulationCursor&) const = default;
};

/// Options by which the defender escapes sooner than the stipulation says.
struct Narrowing {
    NodeId node = no_node;  ///< The branch that they bind.
    std::optional<int> max_threat;
    std::optional<int> max_flights;
    std::optional<NonTrivial> non_trivial;

    // Whether the option applies to a defence with so many half-moves left, its own included.

    [[nodiscard]] bool limits_threat(int half_moves) const {
        return max_threat && half_moves >= 2 * *max_threat;
    }
    [[nodiscard]] bool limits_flights(int half_moves) const {
        return max_flights && half_moves > 3;
    }
    [[nodiscard]] bool limits_defences(int half_moves) const {
        return non_trivial && half_moves > 2 * non_trivial->trivial_length + 2;
    }
    /// Whether any of them bears on the play from here on.
    [[nodiscard]] bool binds(const StipulationCursor& cursor) const {
        return cursor.node == node && (limits_threat(cursor.most) || limits_flights(cursor.most) ||
                                       limits_defences(cursor.most));
    }
};

/// Whether no turn can follow the one that reaches the goal.
inline bool leaves_no_move(const Goal& goal) {
    return goal.type == GoalType::mate || goal.type == GoalType::stalemate ||
           goal.type == GoalType::mate_or_stalemate || goal.type == GoalType::double_stalemate ||
           goal.type == GoalType::win;
}

/// What the search is asked: the stipulation's graph as the options have changed it.
struct SearchSpec {
    std::vector<Node> graph;
    Narrowing narrowing;
    bool null_moves = false;         ///< A side may go without its turn, unless the other just has.
    std::optional<Goal> final_goal;  ///< No play goes on once either side has reached it.

    [[nodiscard]] const Branch& branch(NodeId node) const { return graph[node].branch; }
    [[nodiscard]] const Step& step(const StipulationCursor& cursor) const {
        return branch(cursor.node).steps[cursor.step];
    }
    [[nodiscard]] StipulationCursor start(NodeId node) const {
        const int spare = narrowing.non_trivial ? narrowing.non_trivial->allowed : 0;
        return {node, 0, branch(node).least, branch(node).most, spare};
    }

    /// The most half-moves that may follow, those of the branches that it leads to included.
    [[nodiscard]] int depth(const StipulationCursor& cursor) const {
        int below = 0;
        for (const Step& one : branch(cursor.node).steps) {
            for (const NodeId end : one.ends) below = std::max(below, depth(start(end)));
        }
        return cursor.most + below;
    }

    /// Calls `visit` for each way to start the branch, until it says true. Play with defences has
    /// one. Help and series play have one for each length at which they can end, the shortest
    /// first.
    template <class Visit>
    bool any_start(NodeId node, Visit&& visit) const {
        const StipulationCursor whole = start(node);
        if (branch(node).is_battle()) return visit(whole);
        for (int length = std::max(whole.least, 1); length <= whole.most; ++length) {
            const bool can_end = !branch(node).steps[(length - 1) % 2].ends.empty();
            if (can_end && visit(whole.exactly(length))) return true;
        }
        return false;
    }

    /// Whether reaching this end before the least length makes the line fail. In help and series
    /// play a line never passes its goal, or a forced ending.
    [[nodiscard]] bool cuts_short(const Step& step, NodeId end) const {
        const Node& node = graph[end];
        if (node.type == NodeType::branch) {
            return node.branch.ends_play ||
                   (step.type == StepType::help && node.branch.steps[0].type == StepType::defence);
        }
        if (node.type == NodeType::goal && leaves_no_move(node.goal)) return false;
        return step.type == StepType::help && graph[leftmost(graph, end)].type == NodeType::goal;
    }

    /// The goal for which a turn of this step may leave the mover in check, or null.
    [[nodiscard]] const Goal* self_check_goal(const StipulationCursor& cursor) const {
        if (!cursor.may_end()) return nullptr;
        for (const NodeId end : step(cursor).ends) {
            if (graph[end].goal.needs_self_check()) return &graph[end].goal;
        }
        return nullptr;
    }
};

}  // namespace dawson
