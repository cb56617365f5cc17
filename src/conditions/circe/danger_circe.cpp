// DangerCirce: a man that is attacked may also move to its rebirth square, and capture there.

#include <algorithm>
#include <cstddef>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {

void install_danger(RulesBuilder& builder, const Condition& condition) {
    const RebirthSquareFinder squares(builder, {}, condition);
    const auto attacks = [squares, rules = &builder.rules](Kind kind, Side side, Square from) {
        SquareMask square;
        square.insert(squares.of(*rules, Man(colour_of(side), kind), side, from));
        return square;
    };
    const auto generate = [squares](GeneralGame& game, const Mover& mover, MoveList& moves,
                                    InnerMoveGen inner) {
        const auto first = static_cast<std::ptrdiff_t>(moves.size());
        inner(mover, moves);
        const Man man = game.position().at(mover.home);
        const Square rebirth_square = squares.of(game.rules(), man, mover.side, mover.home);
        const bool is_wanted = mover.prey != no_square ? mover.prey == rebirth_square
                                                       : mover.wanted == nullptr ||
                                                             mover.wanted->contains(rebirth_square);
        if (!is_wanted) return;
        const MoveGenContext context = game.movegen_context(mover);
        const bool captures = context.is_victim(rebirth_square);
        const bool steps =
            !context.is_attack_query() && game.position().at(rebirth_square).is_empty();
        const auto arrives = [&](const Move& move) { return move.to == rebirth_square; };
        if ((captures || steps) && std::none_of(moves.begin() + first, moves.end(), arrives) &&
            game.is_observed(mover.home, opponent(mover.side), Purpose::observer)) {
            moves.push_back({mover.home, rebirth_square, captures ? rebirth_square : no_square});
        }
    };
    // The attack that sets a man free is a plain one, or the question would go round in circles.
    builder.add_wrapper(Layer::start, generate,
                        {.first = Purpose::check,
                         .attacks = attacks,
                         .range = attacks,
                         .keeps_destinations = true});
}

}  // namespace dawson
