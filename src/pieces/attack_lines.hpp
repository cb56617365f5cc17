#pragma once

#include <vector>

#include "pieces/move_tables.hpp"

namespace dawson {

/// One line of attack, named so that it keeps its name when the man moves.
struct AttackLine {
    Vector first{};   ///< Its first step.
    Vector second{};  ///< On a bent line its second step, or the step from the hurdle.

    bool operator==(const AttackLine&) const = default;
};

/// The lines along which the kind attacks the outlook's prey, on a board without seams.
std::vector<AttackLine> attack_lines(const MoveTables& move_tables, Kind kind,
                                     const MoveGenContext& context);

}  // namespace dawson
