#pragma once

#include <optional>

#include "search/and_or/and_or_search.hpp"
#include "search/help/help_search.hpp"
#include "search/search_spec.hpp"

namespace dawson {

/// The step's end if it has just one, or `no_node`.
inline NodeId only_end(const Step& step) {
    return step.ends.size() == 1 ? step.ends.front() : no_node;
}

/// The node's goal if it is one that legal moves reach, or null.
inline const Goal* plain_goal(const SearchSpec& spec, NodeId id) {
    if (id == no_node) return nullptr;
    const Node& node = spec.graph[id];
    return node.type == NodeType::goal && !node.goal.needs_self_check() ? &node.goal : nullptr;
}

/// The branch as a job for the AND/OR search, if it has that form. Its lengths are ignored.
std::optional<AndOrSpec> as_and_or_spec(const SearchSpec& spec, NodeId node);

/// The same for the help search.
std::optional<HelpSpec> as_help_spec(const SearchSpec& spec, NodeId node);

}  // namespace dawson
