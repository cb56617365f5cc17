// BrunnerChess: an attack is no check if taking the king would expose the attacker's own.
// LeseMajeste: the side that does not start may be in check in the diagram.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_brunner(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.restrict(
        Purpose::check, Purpose::check,
        [](GeneralGame& game, const Mover& mover, const Move& move) {
            const auto is_exposed = [&](Square royal) {
                return game.is_observed(royal, opponent(mover.side), Purpose::observation);
            };
            return !game.position().at(move.victim).is_man() ||
                   game.any_unchecked_outcome(move, mover.side, [&](MoveContext& play) {
                       return !play.position.royals(mover.side).any_of(is_exposed);
                   });
        });
}

void install_lese_majeste(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.flags().may_start_in_check = true;
}

}  // namespace dawson
