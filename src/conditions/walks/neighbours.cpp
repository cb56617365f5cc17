// Conditions under which a man walks like another that stands in a certain place.
// Annan: like the man of its side just behind it. Nanna: just before it.
// FaceToFace, BackToBack, CheekToCheek: like an enemy just before, behind or beside it.
// PointReflection: like any man on the square opposite the centre of the board.
// PowerTransfer: like any man on its Circe rebirth square.

#include "conditions/common/borrowed_walks.hpp"
#include "conditions/rebirth/squares.hpp"

namespace dawson {

void install_annan(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const int way = use.word == "AnnanChess" ? -1 : 1;
    const bool kings_lend = !use.has("TypeB") && !use.has("TypeD");
    const bool kings_borrow = !use.has("TypeC") && !use.has("TypeD");
    replace_walks(builder, [=](const GeneralGame& game, const Mover& mover) {
        const Man lender = neighbour_of(game, mover, forward_for(mover.side) * way);
        const bool lends = lender.belongs_to(mover.side) && (kings_lend || !lender.is_royal());
        const bool borrows = kings_borrow || !game.position().at(mover.home).is_royal();
        return lends && borrows ? lender.kind() : mover.kind;
    });
}

void install_facing(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const int way = use.word == "FaceToFace" ? 1 : -1;
    replace_walks(builder, [way](const GeneralGame& game, const Mover& mover) {
        const Man lender = neighbour_of(game, mover, forward_for(mover.side) * way);
        return lender.belongs_to(opponent(mover.side)) ? lender.kind() : mover.kind;
    });
}

void install_cheek_to_cheek(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    builder.add_rewrite(Layer::walk,
                        [](GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) {
                            bool borrows = false;
                            for (const int aside : {-1, 1}) {
                                const Man lender = neighbour_of(game, mover, {aside});
                                if (!lender.belongs_to(opponent(mover.side))) continue;
                                borrows = true;
                                lend(lender.kind(), mover, moves, inner);
                            }
                            if (!borrows) inner(mover, moves);
                        });
}

void install_point_reflection(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const auto reflected_walk = [](const GeneralGame& game, const Mover& mover) {
        const auto opposite = static_cast<Square>(game.board().finite_count() - 1 - mover.start);
        const Man lender = game.position().at(opposite);
        return lender.is_man() && opposite != mover.home ? lender.kind() : mover.kind;
    };
    replace_walks(builder, reflected_walk);
    // King and rook castle only while they have their own walks.
    builder.restrict(Purpose::move, Purpose::move,
                     [=](GeneralGame& game, const Mover& king, const Move& move) {
                         if (move.type != MoveType::castling) return true;
                         const Mover rook = game.mover_at(move.via, king.side);
                         return reflected_walk(game, king) == king.kind &&
                                reflected_walk(game, rook) == rook.kind;
                     });
}

void install_power_transfer(RulesBuilder& builder, const ConditionUse& use) {
    const bool kings_too = use.has("RexInclusive");
    const RebirthSquares squares(builder, CirceVariant{}, use);
    replace_walks(builder, [=](const GeneralGame& game, const Mover& mover) {
        const Man man = game.position().at(mover.home);
        const Square home = squares.of(game.rules(), man, mover.side, mover.start);
        if (home == no_square || (man.is_royal() && !kings_too)) return mover.kind;
        const Man lender = game.position().at(home);
        return lender.is_man() ? lender.kind() : mover.kind;
    });
}

}  // namespace dawson
