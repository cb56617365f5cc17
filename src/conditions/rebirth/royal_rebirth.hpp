#pragma once

#include <memory>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/rebirth.hpp"

namespace dawson {

// What rebirth means for royal men.

/// A man gives check only if its capture of the king can be played, and the king stays dead.
void judge_checks_by_playing(RulesBuilder& builder);

/// In ExtinctionChess, the last man of its kind is not in check if it would come back.
void judge_extinctions(RulesBuilder& builder);

/// A king is also in check if a capture would bring a man back on top of it.
void judge_assassinations(RulesBuilder& builder, std::shared_ptr<const Rebirth> rebirth);

/// A king that captures, and then waits for its rebirth, must have been safe where it captured.
void guard_waiting_kings(RulesBuilder& builder);

/// Forbids a move whose effects destroy a side's last royal man.
void forbid_loss_of_kings(RulesBuilder& builder);

}  // namespace dawson
