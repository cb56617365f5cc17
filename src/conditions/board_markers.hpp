#pragma once

#include <string_view>

#include "problem/condition_use.hpp"

namespace dawson {

/// What a condition stands on its squares. It shows in the diagram, and it goes along when a twin
/// turns, mirrors or shifts the position.
struct BoardMarker {
    std::string_view condition;
    std::string_view label;
    /// It stays when a twin replaces the conditions, and yields to a man that a twin puts there.
    bool is_part_of_board = false;
};

/// Null for a condition that only marks squares, as most do.
const BoardMarker* board_marker_of(const ConditionUse& use);

}  // namespace dawson
