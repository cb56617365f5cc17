// Oscillating kings: after each move of the side, the kings change places. In type B the move must
// be legal before they do; in type C they do so only after a check. SwappingKings is type C for
// both sides.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

void oscillate(RulesBuilder& builder, Side side, bool legal_before, bool only_after_check) {
    // The kings change places after the mover's colour has changed, and before a victim is reborn.
    builder.add_effect(
        Phase::colour,
        [=](MoveContext& play) {
            const Square black = play.position.royals(Side::black).front();
            const Square white = play.position.royals(Side::white).front();
            if (play.side != side || black == no_square || white == no_square || black == white)
                return;
            if (legal_before && play.game.in_check(side)) return play.reject();
            if (only_after_check && !play.game.in_check(opponent(side))) return;
            play.position.swap(black, white, EffectStyle::bracketed);
            if (play.at == black || play.at == white) play.at = play.at == black ? white : black;
            if (only_after_check) return;
            play.renew_castling(black);
            play.renew_castling(white);
        },
        {.adds_no_check = only_after_check});
}

}  // namespace

void install_oscillating_kings(RulesBuilder& builder, const Condition& condition) {
    if (condition.has(variants::type_d)) condition.refuse("has only the types A, B and C");
    builder.exclude(condition, {ConditionId::swapping_kings});
    oscillate(builder, condition.side(), condition.has(variants::type_b),
              condition.has(variants::type_c));
}

void install_swapping_kings(RulesBuilder& builder, const Condition& /*condition*/) {
    for (const Side side : both_sides) oscillate(builder, side, false, true);
}

}  // namespace dawson
