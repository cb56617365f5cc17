// DangerCirce: a man that is attacked may also move to its rebirth square, and capture there.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/squares.hpp"

namespace dawson {

void install_danger(RulesBuilder& builder, const ConditionUse& use) {
    builder.add_rewrite(
        Layer::start, [squares = RebirthSquares(builder, {}, use)](
                          GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) {
            const auto first = static_cast<std::ptrdiff_t>(moves.size());
            inner(mover, moves);
            // The attack that sets a man free is a plain one, or the question would go round in
            // circles.
            if (mover.purpose < Purpose::check) return;
            const Man man = game.position().at(mover.home);
            const Square refuge = squares.of(game.rules(), man, mover.side, mover.home);
            const MoveGenContext context = game.movegen_context(mover);
            const bool captures = context.is_victim(refuge);
            const bool steps = !context.is_attack_query() && game.position().at(refuge).is_empty();
            const auto arrives = [&](const Move& move) { return move.to == refuge; };
            if ((captures || steps) && std::none_of(moves.begin() + first, moves.end(), arrives) &&
                game.is_observed(mover.home, opponent(mover.side), Purpose::observation)) {
                moves.push_back({mover.home, refuge, captures ? refuge : no_square});
            }
        });
}

}  // namespace dawson
