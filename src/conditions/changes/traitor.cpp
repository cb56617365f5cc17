// TraitorChess: a black man that moves to White's half of the board turns white, but for the king.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {

void install_traitor(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const auto is_whites = [board = builder.board()](Square square) {
        return board.rank(square) < board.height() / 2;
    };
    change_side_when(
        builder,
        [is_whites](MoveContext& play) { return play.side == Side::black && is_whites(play.at); },
        arrivals_where(builder, is_whites));
}

}  // namespace dawson
