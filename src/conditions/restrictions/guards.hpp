#pragma once

#include "rules/hooks.hpp"

namespace dawson {

class RulesBuilder;

/// How many other men of `side` observe the square.
int count_observers(GeneralGame& game, Square target, Side side, Purpose purpose);

/// Adds the rules of single patrol men and functionaries.
void install_guard_attributes(RulesBuilder& builder);

}  // namespace dawson
