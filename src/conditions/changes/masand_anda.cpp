// Masand: when the mover gives check, all men that it observes change sides, kings aside.
// MasandGeneralised: so do those that any checking man observes, each at most once.
// Anda: a mover that gives check turns neutral, or takes a side if it was neutral.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {
namespace {

/// A man that has just changed sides checks for the other one.
bool gives_check(MoveContext& play, Square from) {
    return play.position.at(from).belongs_to(play.side) &&
           play.position.royals(opponent(play.side)).any_of([&](Square royal) {
               return royal != from && play.game.observes(from, play.side, royal, Purpose::check);
           });
}

bool checks_directly(MoveContext& play) {
    // Some rules judge a check by playing the king's capture. Stop here, or that would recurse.
    return !play.victim.is_royal() && play.at != no_square && gives_check(play, play.at);
}

/// The men change one by one, as in Popeye. Under Patrol, one change can prevent the next.
void recolour_observed(MoveContext& play, Square observer, SquareSet& changed) {
    for (const Square square : play.position.occupied().to_vector()) {
        const Man man = play.position.at(square);
        const bool can_change = man.colour() != reversed(man.colour()) && !man.is_royal();
        if (can_change && square != observer && !changed.contains(square) &&
            play.game.observes(observer, play.side, square, Purpose::observation)) {
            recolour(play, square, reversed(man.colour()), EffectStyle::bracketed);
            changed.insert(square);
        }
    }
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
    builder.add_effect(Phase::aftermath,
                       [](MoveContext& play) {
                           if (!checks_directly(play)) return;
                           SquareSet changed;
                           recolour_observed(play, play.at, changed);
                       },
                       {.adds_no_check = true});
}

void install_generalised_masand(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.add_effect(Phase::aftermath,
                       [](MoveContext& play) {
                           if (play.victim.is_royal() || !play.game.in_check(opponent(play.side)))
                               return;
                           SquareSet changed;
                           for (const Square square : play.position.occupied().to_vector()) {
                               if (gives_check(play, square))
                                   recolour_observed(play, square, changed);
                           }
                       },
                       {.adds_no_check = true});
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
