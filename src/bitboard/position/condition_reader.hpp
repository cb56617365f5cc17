#pragma once

#include <vector>

#include "bitboard/position/condition_tables.hpp"

namespace dawson::bits {

/// What matters of the men of a problem.
struct MenInPlay {
    MenInPlay(const Rules& rules, const BitRules& plain);

    [[nodiscard]] bool are_plain() const { return !has_marks && !has_fairy_pawns && !has_odd_men; }

    std::vector<BitMan> codes;
    bool has_marks = false;
    bool has_fairy_pawns = false;  // Or other men that take en passant.
    bool has_odd_men = false;      // Neutral ones, or royal ones that are not orthodox kings.
};

/// Turns the declared rules into masks, and the scopes of the other hooks into `KindRules`. The
/// tables must have their `rules` and `plain`. False if a side must choose its move by two rules.
template <class Mask>
bool read_conditions(const MenInPlay& men, ConditionTables<Mask>& tables);

}  // namespace dawson::bits
