#pragma once

#include <vector>

#include "pieces/move_tables.hpp"

namespace dawson {

/// A line of attack, given by its directions alone, so that it stays the same line when the
/// attacker moves along it.
struct AttackLine {
    Vector first{};   ///< Its first step.
    Vector second{};  ///< On a bent line its second step, or the step from the hurdle.

    bool operator==(const AttackLine&) const = default;
};

/// The lines along which the kind attacks the context's target, on a board without seams.
std::vector<AttackLine> attack_lines(const MoveTables& move_tables, Kind kind,
                                     const MoveGenContext& context);

}  // namespace dawson
