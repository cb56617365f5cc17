// Annan: a man walks like the man of its side just behind it; Nanna, just in front of it.
// FaceToFace, BackToBack, CheekToCheek: like an enemy just in front of, behind or beside it.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/borrowed_walks.hpp"

namespace dawson {
namespace {

/// A man that borrows an enemy's walk still guards and paralyses by its own.
WrapperScope borrowing_from_enemies(const RulesBuilder& builder) {
    WrapperScope scope = borrowing_from_any_man(builder.rules);
    scope.first = Purpose::observation;
    return scope;
}

}  // namespace

void install_annan(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const int way = condition.is(ConditionId::annan_chess) ? -1 : 1;
    const bool kings_lend = !condition.has(variants::type_b) && !condition.has(variants::type_d);
    const bool kings_borrow = !condition.has(variants::type_c) && !condition.has(variants::type_d);
    replace_walks(
        builder,
        [=](const GeneralGame& game, const Mover& mover) {
            const Man lender = neighbour_of(game, mover, forward_for(mover.side) * way);
            const bool lends = lender.belongs_to(mover.side) && (kings_lend || !lender.is_royal());
            const bool borrows = kings_borrow || !game.position().at(mover.home).is_royal();
            return lends && borrows ? lender.kind() : mover.kind;
        },
        borrowing_from_any_man(builder.rules));
}

void install_facing(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const int way = condition.is(ConditionId::face_to_face) ? 1 : -1;
    replace_walks(
        builder,
        [way](const GeneralGame& game, const Mover& mover) {
            const Man lender = neighbour_of(game, mover, forward_for(mover.side) * way);
            return lender.belongs_to(opponent(mover.side)) ? lender.kind() : mover.kind;
        },
        borrowing_from_enemies(builder));
}

void install_cheek_to_cheek(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.add_wrapper(
        Layer::walk,
        [](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            bool borrows = false;
            for (const int aside : {-1, 1}) {
                const Man lender = neighbour_of(game, mover, {aside});
                if (!lender.belongs_to(opponent(mover.side))) continue;
                borrows = true;
                add_borrowed_moves(lender.kind(), mover, moves, inner);
            }
            if (!borrows) inner(mover, moves);
        },
        borrowing_from_enemies(builder));
}

}  // namespace dawson
