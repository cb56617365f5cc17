// Royal squares: a side is in check when its royal square is attacked, whatever stands there.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_royal_square(RulesBuilder& builder, const Condition& condition) {
    const Side owner = condition.side();
    builder.may_lack_king[owner] = true;
    builder.hooks().checks.emplace_back(
        [owner, squares = condition.squares](GeneralGame& game, Side side, Hooks::CheckTest inner) {
            const auto is_attacked = [&](Square square) {
                return game.is_observed(square, opponent(side), Purpose::check);
            };
            return inner(side) || (side == owner && std::ranges::any_of(squares, is_attacked));
        });
}

}  // namespace dawson
