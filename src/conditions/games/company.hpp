#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

// Which other conditions a game goes with. These throw `InputError`, naming both.

/// For a game that changes what a turn is, as drops and passes do: refuses every condition that
/// adds, judges or follows up whole moves, but for the other games.
void exclude_move_watchers(RulesBuilder& builder, const ConditionUse& use);

/// For a game that keeps captured men: refuses the conditions that let them be reborn.
void exclude_rebirths(const RulesBuilder& builder, const ConditionUse& use);

/// Refuses the other games whose turn has several moves.
void exclude_long_turns(const RulesBuilder& builder, const ConditionUse& use);

/// Refuses the games with men in hand.
void exclude_drops(const RulesBuilder& builder, const ConditionUse& use);

}  // namespace dawson
