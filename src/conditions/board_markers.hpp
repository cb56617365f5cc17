#pragma once

#include "conditions/registry.hpp"
#include "problem/condition_use.hpp"

namespace dawson {

/// What the condition puts on its squares in a diagram. Null for most conditions.
inline const BoardMarker* board_marker_of(const ConditionUse& use) {
    const ConditionEntry* entry = find_condition(use.word);
    return entry != nullptr && entry->marker ? &*entry->marker : nullptr;
}

}  // namespace dawson
