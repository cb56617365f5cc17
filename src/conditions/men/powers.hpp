#pragma once

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {

inline Power power_of(const GeneralGame& game, Kind kind) {
    return game.move_tables().walk(kind).power;
}

/// Whether a man with the power is on the board, or a condition or promotion could bring one.
bool has_power(const RulesBuilder& builder, Power power);

}  // namespace dawson
