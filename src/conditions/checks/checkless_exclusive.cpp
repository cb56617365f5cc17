// ChecklessChess: a check is legal only if it mates.
// ExclusiveChess: a mate is legal only if it is the side's only mating move.

#include <cstdint>
#include <utility>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

/// Counts, in a register, how deeply the tests of cross-checks are nested. A chain of cross-checks
/// can go round for ever, and then the problem has no answer.
class CrossCheckGuard {
public:
    CrossCheckGuard(Position& position, Register counter) : trial_(position) {
        position.set(counter, position.get(counter) + 1);
        if (position.get(counter) > deepest) {
            throw InputError(
                "whether a check is legal cannot be decided: the cross-checks never end");
        }
    }

private:
    static constexpr std::uint64_t deepest = 200;

    ScopedUndo trial_;
};

/// Whether the side to move has more than one mating move, if this rule is left aside.
bool has_two_mates(GeneralGame game, Register free_depth) {
    game.position().set(free_depth, game.depth() + 1);
    int mates = 0;
    return game.any_turn([&] { return game.is_mate() && ++mates > 1; });
}

}  // namespace

void install_checkless(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.hooks().legality.emplace_back([counter = builder.add_registers()](MoveContext& play) {
        if (!play.game.in_check(opponent(play.side))) return true;
        const CrossCheckGuard nesting(play.position, counter);
        return !play.game.has_move();
    });
}

void install_exclusive(RulesBuilder& builder, const Condition& /*condition*/) {
    const Register counter = builder.add_registers();
    const Register free_depth = builder.add_registers();
    builder.hooks().legality.emplace_back([=](MoveContext& play) {
        GeneralGame& game = play.game;
        if (play.position.get(free_depth) == game.depth() || !game.in_check(game.turn()))
            return true;
        const CrossCheckGuard nesting(play.position, counter);
        if (!game.is_mate()) return true;
        GeneralGame earlier = game.before_last_move();
        earlier.position().set(counter, play.position.get(counter));
        return !has_two_mates(std::move(earlier), free_depth);
    });
}

}  // namespace dawson
