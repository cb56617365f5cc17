// Conditions that say where pawns promote, and to what.

#include <algorithm>
#include <optional>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {

void install_promotion_kinds(RulesBuilder& builder, const Condition& condition) {
    std::vector<Kind> kinds = condition.kinds;
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    std::erase_if(kinds, [&](Kind kind) {
        require_playable(builder.move_tables(), kind);
        const Walk& walk = builder.move_tables().walk(kind);
        return walk.is_pawn() || (walk.role == Role::king && builder.flags().has_check);
    });
    for (const Side side : both_sides) builder.flags().promotions[side] = kinds;
}

void install_promotion_squares(RulesBuilder& builder, const Condition& condition) {
    std::optional<SquareSet>& squares = builder.rules.promotion_squares[condition.side()];
    if (!squares) squares.emplace();
    for (const Square square : condition.squares) squares->insert(square);
}

void install_no_promotion(RulesBuilder& builder, const Condition& condition) {
    const Side side = condition.side();
    builder.rules.promotion_squares[side].emplace();
    builder.restrict(Purpose::move, Purpose::move,
                     [side](GeneralGame& game, const Mover& mover, const Move& move) {
                         return mover.side != side || !game.move_tables().is_pawn(mover.kind) ||
                                move.to == no_square || !game.board().is_far_end(side, move.to);
                     });
}

void install_glasgow(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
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
