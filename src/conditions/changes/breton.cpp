// Breton: each capture also removes, or recolours, another man of the victim's kind.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {

void install_breton(RulesBuilder& builder, const Condition& condition) {
    if (condition.has(variants::py)) condition.refuse("is not played with 'PY'");
    builder.add_effect(
        Phase::strike,
        [adverse = condition.has(variants::adverse),
         chromatic = condition.has(variants::chromatic)](MoveContext& play) {
            const auto losable =
                men_that(play.position, adverse ? opponent(play.side) : play.side, [&](Man man) {
                    return man.kind() == play.victim.kind() && !man.is_royal() &&
                           man.colour() != Colour::neutral;
                });
            if (losable.empty()) return;
            const Square square = losable[play.choose(losable.size())];
            if (chromatic) {
                recolour(play, square, reversed(play.position.at(square).colour()),
                         EffectStyle::bracketed);
                return;
            }
            play.position.remove(square, EffectStyle::bracketed);
            if (square == play.at) play.at = no_square;
        },
        {.only_captures = true});
}

}  // namespace dawson
