// Immobilio: a man can neither move nor check while any man, itself too, stands on its Circe
// rebirth square. If kinds are listed, the rule binds only those.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {

void install_immobilio(RulesBuilder& builder, const Condition& condition) {
    builder.restrict(Purpose::observer, Purpose::move,
                     [squares = RebirthSquareFinder(builder, CirceVariant{}, condition),
                      kinds = condition.kinds](GeneralGame& game, const Mover& mover, const Move&) {
                         const Man man = game.position().at(mover.home);
                         if (!kinds.empty() && std::ranges::count(kinds, man.kind()) == 0)
                             return true;
                         const Square square =
                             squares.of(game.rules(), man, mover.side, mover.home);
                         return square == no_square || game.position().at(square).is_empty();
                     });
}

}  // namespace dawson
