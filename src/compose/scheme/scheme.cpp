#include "compose/scheme/scheme.hpp"

#include "core/key.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {

SchemeMove SchemeMove::of(const PlayedTurn& turn) {
    if (turn.empty()) return skip();
    const auto becomes_of = [](const PlayedMove& move) {
        return move.form == MoveForm::drop ? move.man.kind() : promotion_of(move);
    };
    const PlayedMove& first = turn.front();
    SchemeMove move{first.from, first.to, becomes_of(first), first.captures()};
    move.kind = first.man.kind();
    for (const Effect& effect : first.effects) {
        const bool goes_on = effect.shown == EffectStyle::continued && effect.from == move.to;
        if (goes_on && effect.change == Change::moved) move.to = effect.to;
        move.effects = key_of(move.effects + effect.to, effect.after.with_origin(0).packed()).low;
    }
    for (auto later = turn.begin() + 1; later != turn.end(); ++later) {
        const Key squares = key_of(later->from, later->to);
        move.rest = key_of(move.rest ^ squares.low, static_cast<int>(becomes_of(*later))).low;
    }
    return move;
}

Scheme transformed(Scheme scheme, const TwinChange& change, const Board& board) {
    const auto carry = [&](Square& square) {
        if (square != no_square) square = transformed_square(change, board, square);
    };
    for (PlacedMan& placed : scheme.men) carry(placed.square);
    for (Square& square : scheme.vacant) carry(square);
    for (SchemeLine& line : scheme.lines) {
        for (SchemeMove& move : line.moves) {
            carry(move.from);
            carry(move.to);
        }
    }
    return scheme;
}

}  // namespace dawson
