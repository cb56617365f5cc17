// DangerCirce: a man that is attacked may also move to its rebirth square, and capture there.

#include <algorithm>
#include <cstddef>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {

void install_danger(RulesBuilder& builder, const Condition& condition) {
    builder.add_wrapper(Layer::start, [squares = RebirthSquareFinder(builder, {}, condition)](
                                          GeneralGame& game, const Mover& mover, MoveList& moves,
                                          InnerMoveGen inner) {
        const auto first = static_cast<std::ptrdiff_t>(moves.size());
        inner(mover, moves);
        // The attack that sets a man free is a plain one, or the question would go round in
        // circles.
        if (mover.purpose < Purpose::check) return;
        const Man man = game.position().at(mover.home);
        const Square rebirth_square = squares.of(game.rules(), man, mover.side, mover.home);
        const MoveGenContext context = game.movegen_context(mover);
        const bool captures = context.is_victim(rebirth_square);
        const bool steps =
            !context.is_attack_query() && game.position().at(rebirth_square).is_empty();
        const auto arrives = [&](const Move& move) { return move.to == rebirth_square; };
        if ((captures || steps) && std::none_of(moves.begin() + first, moves.end(), arrives) &&
            game.is_observed(mover.home, opponent(mover.side), Purpose::observation)) {
            moves.push_back({mover.home, rebirth_square, captures ? rebirth_square : no_square});
        }
    });
}

}  // namespace dawson
