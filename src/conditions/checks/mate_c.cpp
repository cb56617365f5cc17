// #C: after a move that mates, the men that give check change sides, kings aside, unless that would
// put the mover's own king in check. Only then is it decided whether the move mates.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/checks/mate_in_effect.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {
namespace {

void recolour_checking_men(MoveContext& play) {
    Position& position = play.position;
    const Side enemy = opponent(play.side);
    const Position::Mark before = position.mark();
    const auto can_change = [&](Man man) {
        return !man.is_royal() && man.colour() != Colour::neutral;
    };
    for (const Square square : men_that(position, play.side, can_change)) {
        const auto is_attacked = [&](Square royal) {
            return play.game.observes(square, play.side, royal, Purpose::observation);
        };
        if (position.royals(enemy).any_of(is_attacked))
            recolour(play, square, colour_of(enemy), EffectStyle::bracketed);
    }
    if (play.game.in_check(play.side)) position.undo_to(before);
}

}  // namespace

void install_mate_c(RulesBuilder& builder, const Condition& /*condition*/) {
    const Suspension testing(builder);
    builder.add_effect(Phase::aftermath, [testing](MoveContext& play) {
        GeneralGame& game = play.game;
        if (play.victim.is_royal() || testing.is_active(game)) return;
        const bool mates = testing.during(game, [&] {
            end_move_early(play);
            return game.is_mate() && !game.in_check(play.side);
        });
        if (mates) recolour_checking_men(play);
    });
}

}  // namespace dawson
