#pragma once

#include <optional>
#include <vector>

#include "language/builder/name_resolver.hpp"
#include "problem/condition_use.hpp"

// Conditions with their variants. Each function takes the phrases that belong to its list.

namespace dawson {

/// Appends the conditions, and returns the shape if one is named among them.
std::optional<Shape> read_conditions(Phrases& phrases, NameResolver& values,
                                     std::vector<ConditionUse>& conditions);

/// What `Reserve` says when it stands as a command.
ConditionUse read_reserve(const Phrase& command, Phrases& phrases, NameResolver& values);

}  // namespace dawson
