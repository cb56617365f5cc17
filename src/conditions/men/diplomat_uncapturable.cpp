// No man may capture a diplomat, a man of its colour next to it, or an `Uncapturable` man.

#include <algorithm>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/special_powers.hpp"
#include "conditions/common/square_geometry.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

bool has_neighbour(const GeneralGame& game, const std::vector<Vector>& steps, Square square,
                   FunctionRef<bool(Square, Man)> test) {
    return std::any_of(steps.begin(), steps.end(), [&](const Vector& step) {
        const Square next = game.board().leap(square, step);
        return next != no_square && test(next, game.position().at(next));
    });
}

}  // namespace

bool install_diplomats(RulesBuilder& builder) {
    if (!has_power(builder, Power::protects_neighbours)) return false;
    builder.restrict(
        Purpose::check, Purpose::move,
        [steps = king_steps(builder.board())](GeneralGame& game, const Mover&, const Move& move) {
            if (!move.captures()) return true;
            const Man victim = game.position().at(move.victim);
            const auto protects = [&](Square, Man man) {
                return man.colour() == victim.colour() &&
                       power_of(game, man.kind()) == Power::protects_neighbours;
            };
            return !protects(move.victim, victim) &&
                   !has_neighbour(game, steps, move.victim, protects);
        });
    return true;
}

bool install_uncapturable(RulesBuilder& builder) {
    // Ghost chess makes men uncapturable in the course of play.
    if (!builder.claim(Attribute::uncapturable) && !builder.has(ConditionId::ghost_chess))
        return false;
    builder.restrict(Purpose::observation, Purpose::move,
                     [](GeneralGame& game, const Mover&, const Move& move) {
                         return !move.captures() ||
                                !game.position().at(move.victim).has(Attribute::uncapturable);
                     });
    return true;
}

}  // namespace dawson
