// Geneva: a man may capture, and so give check, only if its own rebirth square is empty.

#include <optional>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {

void install_geneva(RulesBuilder& builder, const Condition& condition) {
    const std::optional<CirceVariant> variant = variant_to_install(builder, condition);
    if (!variant) return;
    require_fixed_square(*variant, condition);
    builder.restrict(
        Purpose::check, Purpose::move,
        [squares = RebirthSquareFinder(builder, *variant, condition), royals = variant->royals](
            GeneralGame& game, const Mover& mover, const Move& move) {
            const Man man = game.position().at(mover.home);
            if (!move.captures() || (man.is_royal() && !royals)) return true;
            const Square square = squares.of(game.rules(), man, mover.side, mover.home);
            return square != no_square && game.position().at(square).is_empty();
        });
}

}  // namespace dawson
