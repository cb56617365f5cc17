// Turning the journal of a turn into data for the notation.

#include <algorithm>

#include "rules/general_game.hpp"

namespace dawson {

PlayedMove GeneralGame::describe_last_move() {
    const MoveRecord record = history_.back().record;
    PlayedMove played;
    played.side = record.side;
    played.man = record.mover;
    played.from = record.move.from;
    played.to = record.move.to;
    played.victim_square = record.move.victim;
    played.victim = record.victim;
    played.en_passant = record.move.en_passant;
    if (record.move.type == MoveType::castling) {
        const Castling& castling = rules_->flags.castlings[record.move.detail];
        played.form = castling.is_short ? MoveForm::short_castling : MoveForm::long_castling;
        if (castling.round_the_seam) played.far_rook = castling.rook_from;
    }
    for (Effect effect : position_.effects_since(record.before)) {
        if (effect.change == Change::added && effect.before.is_man()) effect.change = Change::moved;
        if (effect.shown != EffectStyle::never) played.effects.push_back(effect);
    }
    for (const auto& note : rules_->hooks.annotations) note(*this, played);
    return played;
}

PlayedTurn GeneralGame::describe_last_turn() {
    PlayedTurn moves{describe_last_move()};
    if (history_.back().record.opens_turn) return moves;
    GeneralGame earlier = *this;
    do {
        earlier.undo_move();
        moves.push_back(earlier.describe_last_move());
    } while (!earlier.history_.back().record.opens_turn);
    std::reverse(moves.begin(), moves.end());
    return moves;
}

}  // namespace dawson
