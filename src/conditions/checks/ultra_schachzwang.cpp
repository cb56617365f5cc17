// UltraSchachZwang: a side may move only to give check. It is mated only if it would be mated
// without this duty too.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_ultra_schachzwang(RulesBuilder& builder, const Condition& condition) {
    const Side side = builder.side_or_defender(condition);
    const Register excused = builder.add_registers();
    builder.hooks().duties.emplace_back([=](GeneralGame& game, Side mover) {
        return mover != side || game.position().get(excused) != 0 || game.in_check(opponent(side));
    });
    builder.hooks().mates.emplace_back([=](GeneralGame& game, bool plain) {
        if (!plain || game.turn() != side) return plain;
        const ScopedUndo undo_scope(game.position());
        game.position().set(excused, 1);
        return !game.has_move();
    });
}

}  // namespace dawson
