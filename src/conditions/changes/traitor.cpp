// TraitorChess: a black man that moves to White's half of the board turns white, but for the king.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {

void install_traitor(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const auto is_whites = [board = builder.board()](Square square) {
        return board.rank(square) < board.height() / 2;
    };
    EffectScope scope = arrivals_where(builder, is_whites);
    scope.writes = Writes::enemy_men;
    builder.add_effect(
        Phase::mover_rebirth,
        [is_whites](MoveContext& play) {
            const Man man = arrived(play);
            if (play.side == Side::white || man.colour() != Colour::black || man.is_royal() ||
                !is_whites(play.at))
                return;
            // As in Popeye, the change is not written: it follows from the square.
            recolour(play, play.at, Colour::white, EffectStyle::never);
        },
        scope);
}

}  // namespace dawson
