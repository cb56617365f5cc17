#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Puts the builder's men on the board of `Rules::start`, with their royalty, their rights to
/// castle and to take en passant, and their origins. Throws `InputError` for an impossible start.
void set_up_start(RulesBuilder& builder);

}  // namespace dawson
