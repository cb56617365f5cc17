#pragma once

#include <optional>

#include "solver/report/solve_plan.hpp"

// Which step of a stipulation each move of a given line makes.

namespace dawson {

/// The start of a branch for a line of full length; nothing if the node is no branch.
inline std::optional<StipulationCursor> first_step(const SearchSpec& spec, NodeId node) {
    if (spec.graph[node].type != NodeType::branch || spec.branch(node).other_side_starts)
        return std::nullopt;
    const StipulationCursor start = spec.start(node);
    return spec.branch(node).is_battle() ? start : start.exactly(start.most);
}

/// The step after this one in a line of full length, which may be the first of an ending such as a
/// reflex mate. Nothing at the end, and before an ending with several parts.
inline std::optional<StipulationCursor> step_after(const SearchSpec& spec,
                                                   const StipulationCursor& cursor) {
    if (cursor.most > 1) return cursor.next();
    const std::vector<NodeId>& ends = spec.step(cursor).ends;
    return ends.size() == 1 ? first_step(spec, ends.front()) : std::nullopt;
}

/// The first step of the set play. A series has only its ending there.
inline std::optional<StipulationCursor> set_play_step(const SearchSpec& spec,
                                                      const StipulationCursor& first) {
    const Step& second = spec.step(first.next());
    const bool is_series = second.type == StepType::idle || second.parries;
    return step_after(spec, is_series ? first.exactly(1) : first);
}

}  // namespace dawson
