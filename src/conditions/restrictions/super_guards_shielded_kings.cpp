// SuperGuards: a guarded man cannot be captured; AntiGuards, only a guarded man can.
// ShieldedKings: a guarded king cannot be attacked by the other king.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/observers.hpp"

namespace dawson {

void install_guards(RulesBuilder& builder, const Condition& condition) {
    restrict_captures(builder, [needs_guard = condition.is(ConditionId::anti_guards)](
                                   GeneralGame& game, const Mover& mover, Square victim) {
        return is_guarded(game, victim, opponent(mover.side)) == needs_guard;
    });
}

void install_shielded_kings(RulesBuilder& builder, const Condition& /*condition*/) {
    restrict_captures(builder, [](GeneralGame& game, const Mover& mover, Square victim) {
        const Position& position = game.position();
        return !position.at(mover.home).is_royal() || !position.at(victim).is_royal() ||
               !is_guarded(game, victim, opponent(mover.side));
    });
}

}  // namespace dawson
