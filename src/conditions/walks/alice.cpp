// AliceChess: there are two boards, A and B. A man moves on its own board, where the move must be
// legal, and then passes to the same square of the other, which must be empty. No square is ever
// taken on both, so one board and a mark on the men of B hold the position.

#include "conditions/walks/alice.hpp"

#include "conditions/common/borrowed_walks.hpp"

namespace dawson {
namespace {

void walk_own_board(GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner,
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
    drop_moves(moves, first, [&](const Move& move) { return is_elsewhere(move.to); });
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

void install_alice_boards(RulesBuilder& builder) {
    const bool on_a = builder.claim(Attribute::alice_a);
    if (!builder.claim(Attribute::alice_b) && !on_a && !builder.has("AliceChess")) return;
    const Attribute on_b = builder.reserve_attribute();
    builder.change_men([&](Man man) {
        const Man plain = man.without(Attribute::alice_a).without(Attribute::alice_b);
        return man.has(Attribute::alice_b) ? plain.with(on_b) : plain;
    });
    builder.add_rewrite(Layer::afterwards,
                        [on_b](GeneralGame& game, const Mover& mover, MoveList& moves,
                               Reach inner) { walk_own_board(game, mover, moves, inner, on_b); });
    builder.add_effect(Phase::colour, [on_b](MoveContext& play) { change_boards(play, on_b); });
    builder.hooks().notes.emplace_back([on_b](GeneralGame& game, PlayedMove& played) {
        const bool castles = game.last_move()->move.type == MoveType::castling;
        played.note.append(castles ? 2 : 1, played.man.has(on_b) ? 'A' : 'B');
    });
    builder.vouch({Guarantee::own_attacks, Guarantee::own_travel, Guarantee::fixed_material});
}

void install_alice(RulesBuilder& /*builder*/, const ConditionUse& /*use*/) {}

}  // namespace dawson
