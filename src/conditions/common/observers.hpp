#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Whether a man of `side` attacks or guards the square.
inline bool is_guarded(GeneralGame& game, Square square, Side side) {
    return game.is_observed(square, side, Purpose::observer);
}

/// How many other men of `side` observe the square.
inline int count_observers(GeneralGame& game, Square target, Side side, Purpose purpose) {
    int count = 0;
    game.position().men(side).for_each([&](Square from) {
        if (from != target && game.observes(from, side, target, purpose)) ++count;
    });
    return count;
}

/// Allows a capture or a check only if `test(game, mover, victim's square)`.
template <class Test>
void restrict_captures(RulesBuilder& builder, Test test) {
    builder.restrict(Purpose::observation, Purpose::move,
                     [test](GeneralGame& game, const Mover& mover, const Move& move) {
                         return !move.captures() || test(game, mover, move.victim);
                     });
}

}  // namespace dawson
