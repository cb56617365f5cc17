// Conditions that say where pawns promote, and to what.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/playable.hpp"

namespace dawson {

void install_promotion_kinds(RulesBuilder& builder, const ConditionUse& use) {
    std::vector<Kind> kinds = use.kinds;
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    std::erase_if(kinds, [&](Kind kind) {
        require_playable(builder.move_tables(), kind);
        const Walk& walk = builder.move_tables().walk(kind);
        return walk.is_pawn() || (walk.role == Role::king && builder.flags().has_check);
    });
    for (const Side side : both_sides) builder.flags().promotions[side] = kinds;
}

void install_promotion_squares(RulesBuilder& builder, const ConditionUse& use) {
    std::optional<SquareSet>& squares = builder.rules.promotion_squares[side_named(use)];
    if (!squares) squares.emplace();
    for (const Square square : use.squares) squares->insert(square);
}

void install_no_promotion(RulesBuilder& builder, const ConditionUse& use) {
    const Side side = side_named(use);
    builder.rules.promotion_squares[side].emplace();
    builder.restrict(Purpose::move, Purpose::move,
                     [side](GeneralGame& game, const Mover& mover, const Move& move) {
                         return mover.side != side || !game.move_tables().is_pawn(mover.kind) ||
                                move.to == no_square || !game.board().is_far_end(side, move.to);
                     });
}

void install_glasgow(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const Board& board = builder.board();
    for (const Side side : both_sides) {
        std::optional<SquareSet>& squares = builder.rules.promotion_squares[side];
        if (squares) continue;
        squares.emplace();
        for (Square square{}; square < board.finite_count(); square = Square{square + 1}) {
            if (board.rank_for(side, square) == board.height() - 2) squares->insert(square);
        }
    }
}

}  // namespace dawson
