// NonVanishing: the captor puts the captured man back on any empty square, a pawn on neither the
// first nor the last rank.

#include <cstddef>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/games/drop_squares.hpp"
#include "conditions/games/incompatibilities.hpp"

namespace dawson {
namespace {

void put_victim_back(MoveContext& play) {
    if (!play.victim.is_man() || play.victim.is_royal()) return;
    const Man man = play.victim.without(Attribute::may_castle);
    std::vector<Square> squares = vacant_squares(play.game);
    std::erase_if(squares, [&](Square square) {
        return !may_land(play.game.rules(), man, square, play.game.board().height() - 1);
    });
    const std::size_t chosen = play.choose(squares.size());
    if (play.is_rejected()) return;
    play.reborn = squares[chosen];
    play.position.add(play.reborn, man, EffectStyle::bracketed);
}

}  // namespace

void install_non_vanishing(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::crazyhouse, ConditionId::swedish});
    exclude_rebirths(builder, condition);
    builder.add_effect(Phase::victim_rebirth, put_victim_back,
                       {.only_captures = true, .writes = Writes::enemy_men});
}

}  // namespace dawson
