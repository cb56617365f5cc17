// Conditions that forbid, or demand, checks and mates.

#include <algorithm>

#include "conditions/checks/nesting.hpp"
#include "conditions/workshop.hpp"

namespace dawson {
namespace {

/// Whether the side to move has more than one mating move, were it free to play them all.
bool has_two_mates(GeneralGame game, Register free_depth) {
    game.position().set(free_depth, game.depth() + 1);
    int mates = 0;
    return game.any_turn([&] { return game.is_mate() && ++mates > 1; });
}

}  // namespace

void install_checkless(Workshop& shop, const ConditionUse& /*use*/) {
    shop.hooks().legality.emplace_back([counter = shop.add_registers()](Play& play) {
        if (!play.game.in_check(opponent(play.side))) return true;
        const Nesting nesting(play.position, counter);
        return !play.game.has_move();
    });
}

void install_exclusive(Workshop& shop, const ConditionUse& /*use*/) {
    const Register counter = shop.add_registers();
    const Register free_depth = shop.add_registers();
    shop.hooks().legality.emplace_back([=](Play& play) {
        GeneralGame& game = play.game;
        if (play.position.get(free_depth) == game.depth() || !game.in_check(game.turn()))
            return true;
        const Nesting nesting(play.position, counter);
        if (!game.is_mate()) return true;
        GeneralGame earlier = game.before_last_move();
        earlier.position().set(counter, play.position.get(counter));
        return !has_two_mates(std::move(earlier), free_depth);
    });
}

/// The side must check with every move, or has none. It is mated only as it would be without that.
void install_must_check(Workshop& shop, const ConditionUse& use) {
    const Side side = shop.side_or_defender(use);
    const Register excused = shop.add_registers();
    shop.hooks().legality.emplace_back([=](Play& play) {
        return play.side != side || play.position.get(excused) != 0 ||
               play.game.in_check(opponent(side));
    });
    shop.hooks().mates.emplace_back([=](GeneralGame& game, bool plain) {
        if (!plain || game.turn() != side) return plain;
        const Trial trial(game.position());
        game.position().set(excused, 1);
        return !game.has_move();
    });
}

}  // namespace dawson
