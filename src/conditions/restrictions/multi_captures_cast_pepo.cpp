// MultiCaptures: a capture takes two attackers. CASTChess: a captor may attack no other enemy.
// Pepo: a check takes two attackers, and an attacked king cannot move.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/observers.hpp"

namespace dawson {

void install_multi_captures(RulesBuilder& builder, const Condition& condition) {
    const BySide<bool> bound{{!condition.has(variants::black), !condition.has(variants::white)}};
    restrict_captures(builder, [bound](GeneralGame& game, const Mover& mover, Square victim) {
        return !bound[mover.side] ||
               count_observers(game, victim, mover.side, Purpose::observer, 2) == 2;
    });
}

void install_cast(RulesBuilder& builder, const Condition& condition) {
    restrict_captures(builder, [inverse = condition.has(variants::inverse)](
                                   GeneralGame& game, const Mover& mover, Square victim) {
        const bool has_other = game.position().men(opponent(mover.side)).any_of([&](Square other) {
            return other != victim && other != mover.home &&
                   game.observes(mover.home, mover.side, other, Purpose::observer);
        });
        return has_other == inverse;
    });
}

void install_pepo(RulesBuilder& builder, const Condition& /*condition*/) {
    const auto is_frozen = [](GeneralGame& game, Square square, Side side) {
        return game.position().at(square).is_royal() && is_guarded(game, square, opponent(side));
    };
    builder.restrict(Purpose::observation, Purpose::move,
                     [is_frozen](GeneralGame& game, const Mover& mover, const Move& move) {
                         if (is_frozen(game, mover.home, mover.side)) return false;
                         if (!move.captures() || !game.position().at(move.victim).is_royal())
                             return true;
                         return any_observer(
                             game, move.victim, mover.side, Purpose::observer, [&](Square other) {
                                 return other != mover.home && !is_frozen(game, other, mover.side);
                             });
                     });
}

}  // namespace dawson
