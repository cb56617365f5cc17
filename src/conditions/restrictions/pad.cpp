// PADChess: a man vanishes with its second capture. With Strict it may not make one.

#include <utility>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_pad(RulesBuilder& builder, const Condition& condition) {
    const Attribute has_captured = builder.reserve_attribute(InTarget::ignored);
    const bool strict = condition.has(variants::strict);
    const bool kings_too = condition.has(variants::rex_inclusive);
    builder.add_effect(Phase::mover_rebirth,
                       [=](MoveContext& play) {
                           if (play.at == no_square) return;
                           const Man man = play.position.at(play.at);
                           if (man.has(has_captured)) {
                               play.position.remove(std::exchange(play.at, no_square),
                                                    EffectStyle::bracketed);
                           } else if (kings_too || !man.is_royal()) {
                               play.position.change(play.at, man.with(has_captured));
                           }
                       },
                       {.only_captures = true});
    builder.hooks().rebirths.emplace_back([=](MoveContext& play, Square, Square square) {
        const bool is_victim = play.at != no_square;
        if (is_victim) play.position.change(square, play.position.at(square).without(has_captured));
    });
    builder.restrict(Purpose::check, Purpose::move,
                     [=](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Man man = game.position().at(mover.home);
                         return !move.captures() || !man.has(has_captured) ||
                                !(strict || man.is_royal());
                     });
}

}  // namespace dawson
