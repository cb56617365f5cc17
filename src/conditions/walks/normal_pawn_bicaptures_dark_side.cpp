// NormalPawn: a pawn on its home rank steps and captures like any other.
// Bicaptures: a man may also capture the men of its own side, but for the king.
// DarkSide: a man that moves to the far half of the board changes sides, but for the king.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/home_rank_pawns.hpp"

namespace dawson {

void install_normal_pawn(RulesBuilder& builder, const Condition& /*condition*/) {
    free_home_rank_pawns(builder);
}

void install_bicaptures(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.add_wrapper(Layer::start, [](GeneralGame& game, const Mover& mover, MoveList& moves,
                                         InnerMoveGen inner) {
        inner(mover, moves);
        if (mover.prey != no_square) return;
        Mover aimed = mover;
        game.position().men(mover.side).for_each([&](Square own) {
            if (own == mover.home || game.position().at(own).is_royal()) return;
            aimed.prey = own;
            inner(aimed, moves);
        });
    });
}

void install_dark_side(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.add_effect(Phase::colour, [](MoveContext& play) {
        const Man man = arrived(play);
        const Board& board = play.game.board();
        if (!man.is_man() || man.is_royal() || man.colour() == Colour::neutral) return;
        if (2 * board.rank_for(play.side, play.at) < board.height()) return;
        recolour(play, play.at, reversed(man.colour()), EffectStyle::attached);
    });
}

}  // namespace dawson
