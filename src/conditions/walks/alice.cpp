// AliceChess: there are two boards, A and B. A man moves on its own board, where the move must be
// legal, and then passes to the same square of the other, which must be empty. No square is ever
// taken on both, so one board and a mark on the men of B hold the position.

#include <cstddef>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/borrowed_walks.hpp"

namespace dawson {
namespace {

void walk_own_board(GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner,
                    Attribute on_b) {
    Position& position = game.position();
    const bool board = position.at(mover.home).has(on_b);
    const auto is_elsewhere = [&](Square square) {
        return position.at(square).is_man() && position.at(square).has(on_b) != board;
    };
    if (mover.prey != no_square && is_elsewhere(mover.prey)) return;
    const std::size_t first = moves.size();
    {
        const ScopedUndo undo_scope(position);
        for (const Square square : position.occupied().to_vector()) {
            if (is_elsewhere(square)) position.remove(square);
        }
        inner(mover, moves);
    }
    remove_moves(moves, first, [&](const Move& move) { return is_elsewhere(move.to); });
}

void change_boards(MoveContext& play, Attribute on_b) {
    Position& position = play.position;
    const bool board = play.mover.has(on_b);
    const auto is_here = [&](Square royal) { return position.at(royal).has(on_b) == board; };
    if (position.royals(play.side).any_of(is_here) && play.game.in_check(play.side)) play.reject();
    const auto pass_over = [&](Square square) {
        const Man man = position.at(square);
        position.change(square, man.has(on_b) ? man.without(on_b) : man.with(on_b));
    };
    if (play.at != no_square) pass_over(play.at);
    if (play.move.type == MoveType::castling) {
        if (!is_here(play.game.rules().flags.castlings[play.move.detail].rook_to)) play.reject();
        pass_over(play.game.rules().flags.castlings[play.move.detail].rook_to);
    }
}

}  // namespace

/// Plays Alice chess if the condition is given, or if a man is declared to be on one of its boards.
bool install_alice_boards(RulesBuilder& builder) {
    const bool on_a = builder.claim(Attribute::alice_a);
    if (!builder.claim(Attribute::alice_b) && !on_a && !builder.has(ConditionId::alice_chess))
        return false;
    const Attribute on_b = builder.reserve_attribute(InTarget::compared);
    builder.change_men([&](Man man) {
        const Man plain = man.without(Attribute::alice_a).without(Attribute::alice_b);
        return man.has(Attribute::alice_b) ? plain.with(on_b) : plain;
    });
    builder.add_wrapper(Layer::afterwards, [on_b](GeneralGame& game, const Mover& mover,
                                                  MoveList& moves, InnerMoveGen inner) {
        walk_own_board(game, mover, moves, inner, on_b);
    });
    builder.add_effect(Phase::colour, [on_b](MoveContext& play) { change_boards(play, on_b); });
    builder.hooks().annotations.emplace_back([on_b](GeneralGame& game, PlayedMove& played) {
        const bool castles = game.last_move()->move.type == MoveType::castling;
        played.note.append(castles ? 2 : 1, played.man.has(on_b) ? 'A' : 'B');
    });
    return true;
}

}  // namespace dawson
