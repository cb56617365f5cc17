#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

// The conditions that a game cannot be combined with. These throw `InputError`, naming both.

/// For a game that changes what a turn is, as drops and passes do: refuses every condition that
/// adds, judges or follows up whole moves, but for the other games.
void exclude_move_rules(RulesBuilder& builder, const Condition& condition);

/// For a game that keeps captured men: refuses the conditions that let them be reborn.
void exclude_rebirths(const RulesBuilder& builder, const Condition& condition);

/// Refuses the other games whose turn has several moves.
void exclude_long_turns(const RulesBuilder& builder, const Condition& condition);

/// Refuses the games with men in hand.
void exclude_drops(const RulesBuilder& builder, const Condition& condition);

}  // namespace dawson
