#pragma once

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {

inline Power power_of(const GeneralGame& game, Kind kind) {
    return game.move_tables().walk(kind).power;
}

/// Whether a man with the power is on the board, or a condition or promotion could bring one.
inline bool has_power(const RulesBuilder& builder, Power power) {
    const auto has_it = [&](Kind kind) {
        return builder.move_tables().piece_types().walk(kind).power == power;
    };
    const auto names_it = [&](const Clause& clause) {
        return std::any_of(clause.kinds.begin(), clause.kinds.end(), has_it) ||
               std::any_of(clause.men.begin(), clause.men.end(),
                           [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
    };
    const auto brings_it = [&](const Condition& condition) {
        return names_it(condition) ||
               std::any_of(condition.variants.begin(), condition.variants.end(), names_it);
    };
    const auto& conditions = builder.conditions;
    const auto& buried = builder.setting.diagram.buried;
    return builder.has_man([&](Man man) { return has_it(man.kind()); }) ||
           std::any_of(conditions.begin(), conditions.end(), brings_it) ||
           std::any_of(buried.begin(), buried.end(),
                       [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
}

}  // namespace dawson
