// CastlingChess: a king may castle, at any time, with any man that is three or more squares away
// along an open queen line. The king takes two steps towards it, and it goes to the square between.
// Rokagogo: the same, but only with a rook of the king's side along a rank or file.

#include <algorithm>
#include <span>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

struct FreeCastling {
    bool rooks_only = false;

    void operator()(GeneralGame& game, MoveList& moves) const {
        const Side side = game.turn();
        game.position().royals(side).for_each([&](Square king) {
            const Kind lines = rooks_only ? Kind::rook : Kind::queen;
            for (const Ray& ray : game.move_tables().rays(lines, side, king).rays) {
                offer(game, king, ray.line(), moves);
            }
        });
    }

    void offer(GeneralGame& game, Square king, std::span<const Square> line,
               MoveList& moves) const {
        Position& position = game.position();
        const Side side = game.turn();
        const auto end = std::find_if(line.begin(), line.end(), [&](Square square) {
            return !position.at(square).is_empty();
        });
        if (end == line.end() || end - line.begin() < 2 || *end == king) return;
        const Man partner = position.at(*end);
        if (rooks_only ? partner.kind() != Kind::rook || !partner.belongs_to(side)
                       : !partner.is_man()) {
            return;
        }
        const Move castling{king, line[1], no_square, *end, MoveType::special};
        if (game.in_check(side) || !game.permits(game.mover_at(king, side), castling)) return;
        const ScopedUndo undo_scope(position);
        position.move(king, line[0]);
        if (!game.in_check(side)) moves.push_back(castling);
    }
};

/// The square that the king crosses.
Square crossed_by(const GeneralGame& game, const Move& move) {
    const auto is_empty = [&](Square square) { return game.position().at(square).is_empty(); };
    for (const Ray& ray : game.move_tables().rays(Kind::queen, Side::white, move.from).rays) {
        const auto line = ray.line();
        const auto end = std::find_if_not(line.begin(), line.end(), is_empty);
        if (end - line.begin() >= 2 && line[1] == move.to && end != line.end() &&
            *end == move.via) {
            return line[0];
        }
    }
    return no_square;
}

void castle_freely(MoveContext& play) {
    const Square crossed = crossed_by(play.game, play.move);
    const Man partner = play.position.at(play.move.via);
    play.position.move(play.move.from, play.move.to);
    play.position.move(play.move.via, crossed, EffectStyle::partner);
    play.at = play.move.to;
    play.promote(crossed, partner.belongs_to(play.side) ? play.side : opponent(play.side));
}

}  // namespace

void install_castling_chess(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.exclude(condition, {ConditionId::castling_chess, ConditionId::rokagogo});
    builder.flags().castlings.clear();
    builder.hooks().special_moves.push_back(
        {FreeCastling{condition.is(ConditionId::rokagogo)}, castle_freely});
}

}  // namespace dawson
