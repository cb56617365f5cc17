// Masand: when the mover gives check, all men that it observes change sides, kings aside.
// Anda: a mover that gives check turns neutral, or takes a side if it was neutral.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {
namespace {

bool checks_directly(MoveContext& play) {
    // Some rules judge a check by playing the king's capture. Stop here, or that would recurse.
    if (play.victim.is_royal()) return false;
    // A man that has just changed sides checks for the other one.
    return arrived(play).belongs_to(play.side) &&
           play.position.royals(opponent(play.side)).any_of([&](Square royal) {
               return royal != play.at &&
                      play.game.observes(play.at, play.side, royal, Purpose::check);
           });
}

/// A mover that gives check (without `on_check`, one that does not) turns neutral, or takes a side.
void neutralise_when(RulesBuilder& builder, bool on_check, const ManFilter& movers) {
    builder.add_effect(Phase::aftermath,
                       [=](MoveContext& play) {
                           const Man man = arrived(play);
                           if (!man.is_man() || man.is_royal() || !movers.matches(man)) return;
                           if (checks_directly(play) != on_check) return;
                           recolour(play, play.at, toggled_neutral(play, man),
                                    EffectStyle::enclosed);
                       },
                       {.movers = movers, .writes = Writes::colour});
}

}  // namespace

void install_masand(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.add_effect(Phase::aftermath, [](MoveContext& play) {
        GeneralGame& game = play.game;
        const auto is_observed = [&](Square square) {
            return game.observes(play.at, play.side, square, Purpose::observation);
        };
        if (!checks_directly(play)) return;
        // The men change one by one, as in Popeye. Under Patrol, one change can prevent the next.
        for (const Square square : play.position.occupied().to_vector()) {
            const Man man = play.position.at(square);
            const bool can_change = man.colour() != reversed(man.colour()) && !man.is_royal();
            if (can_change && square != play.at && is_observed(square)) {
                recolour(play, square, reversed(man.colour()), EffectStyle::bracketed);
            }
        }
    });
}

void install_anda(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::anda, ConditionId::anda_inverse});
    neutralise_when(builder, condition.is(ConditionId::anda), {});
}

bool install_anda_men(RulesBuilder& builder) {
    bool found = false;
    for (const Attribute anda : {Attribute::anda, Attribute::anda_inverse}) {
        if (!builder.claim(anda)) continue;
        neutralise_when(builder, anda == Attribute::anda, {.attributes = anda});
        found = true;
    }
    return found;
}

}  // namespace dawson
