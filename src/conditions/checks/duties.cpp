// Conditions that forbid, or demand, checks and mates.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/checks/nesting.hpp"

namespace dawson {
namespace {

/// Whether the side to move has more than one mating move, were it free to play them all.
bool has_two_mates(GeneralGame game, Register free_depth) {
    game.position().set(free_depth, game.depth() + 1);
    int mates = 0;
    return game.any_turn([&] { return game.is_mate() && ++mates > 1; });
}

}  // namespace

void install_checkless(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.hooks().legality.emplace_back([counter = builder.add_registers()](MoveContext& play) {
        if (!play.game.in_check(opponent(play.side))) return true;
        const Nesting nesting(play.position, counter);
        return !play.game.has_move();
    });
}

void install_exclusive(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const Register counter = builder.add_registers();
    const Register free_depth = builder.add_registers();
    builder.hooks().legality.emplace_back([=](MoveContext& play) {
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
void install_must_check(RulesBuilder& builder, const ConditionUse& use) {
    const Side side = builder.side_or_defender(use);
    const Register excused = builder.add_registers();
    builder.hooks().legality.emplace_back([=](MoveContext& play) {
        return play.side != side || play.position.get(excused) != 0 ||
               play.game.in_check(opponent(side));
    });
    builder.hooks().mates.emplace_back([=](GeneralGame& game, bool plain) {
        if (!plain || game.turn() != side) return plain;
        const ScopedUndo undo_scope(game.position());
        game.position().set(excused, 1);
        return !game.has_move();
    });
}

}  // namespace dawson
