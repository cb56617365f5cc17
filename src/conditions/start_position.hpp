#pragma once

#include <memory>

#include "conditions/builder/rules_builder.hpp"
#include "problem/prelude.hpp"

namespace dawson {

/// Puts the builder's men on the board of `Rules::start`, with their royalty, their rights to
/// castle and to take en passant, and their origins. Throws `InputError` for an impossible start.
void set_up_start(RulesBuilder& builder);

/// Moves `Rules::start` on by the turns of the prelude. The rules must be those of its origin.
void play_prelude(const Prelude& prelude, const std::shared_ptr<Rules>& rules);

}  // namespace dawson
