#include "conditions/common/borrowed_walks.hpp"

#include <array>
#include <cstdint>

#include "conditions/common/attack_bounds.hpp"

namespace dawson {

void add_borrowed_moves(Kind kind, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
    Mover borrower = mover;
    borrower.kind = kind;
    std::size_t next = moves.size();
    inner(borrower, moves);
    if (mover.purpose == Purpose::move || kind == mover.kind) return;
    // An attack is never played, so its `detail` is free to tell `Attackers` whose walk it used.
    for (; next < moves.size(); ++next) {
        if (moves[next].detail == 0) moves[next].detail = static_cast<std::uint16_t>(kind);
    }
}

Kind borrowed_kind(const GeneralGame& game, const Move& move) {
    const bool is_walk = move.type == MoveType::plain || move.type == MoveType::long_step;
    return is_walk && move.detail < game.move_tables().piece_types().size() ? Kind{move.detail}
                                                                            : Kind::none;
}

Man neighbour_of(const GeneralGame& game, const Mover& mover, const Vector& step) {
    const Square square = game.board().leap(mover.start, step);
    return square == no_square || square == mover.home ? Man() : game.position().at(square);
}

Kind officer_of_file(const Board& board, Square square) {
    using enum Kind;
    constexpr std::array officers{rook, knight, bishop, queen, king, bishop, knight, rook};
    return officers.at(board.file(square));
}

bool Attackers::is_asking(const GeneralGame& game, const Mover& mover) const {
    // A query for an earlier purpose cannot recurse into the open one, so it may go ahead.
    const std::uint64_t open = game.position().get(asking_);
    return open != 0 && static_cast<std::uint64_t>(mover.purpose) + 1 >= open;
}

void Attackers::for_each_walk(GeneralGame& game, const Mover& asker, Square target, Side side,
                              FunctionRef<void(Kind)> visit) const {
    const Placement& placement = game.position().placement();
    any_man_in_range(game, target, side, [&](Square from) {
        if (from == asker.home) return false;
        const Kind kind = placement.at(from).kind();
        for_each_walk_of(game, {from, from, kind, side, purpose_of_attacks(asker), target}, visit);
        return false;
    });
}

void Attackers::for_each_walk_of(GeneralGame& game, const Mover& attacker,
                                 FunctionRef<void(Kind)> visit) const {
    const Position& position = game.position();
    const Square from = attacker.home;
    const Square target = attacker.prey;
    const Side side = attacker.side;
    if (game.rules().hooks.restrictions.empty() &&
        !game.traits().of(position.placement().at(from), side).is_wrapped(attacker.purpose)) {
        // No hook runs, so none can ask again.
        if (game.observes(from, side, target, attacker.purpose)) visit(attacker.kind);
        return;
    }
    // A rule that is alone leaves each man its own walk while it asks.
    if (has_one_wrapper(game) && target != position.unrecorded_en_passant().pawn &&
        !game.move_tables().may_attack(attacker.kind, side, from, target)) {
        return;
    }
    if (ReadSet* reads = position.recording()) reads->cells.insert(from);
    GeneralGame::MoveBuffer attacks = game.move_buffer();
    {
        const ScopedUndo undo_scope(game.position());
        game.position().set(asking_, static_cast<std::uint64_t>(attacker.purpose) + 1);
        game.add_moves(attacker, attacks);
    }
    for (const Move& attack : attacks) {
        const Kind lent = borrowed_kind(game, attack);
        visit(lent == Kind::none ? attacker.kind : lent);
    }
}

}  // namespace dawson
