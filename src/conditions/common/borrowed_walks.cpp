#include "conditions/common/borrowed_walks.hpp"

#include <array>
#include <cstdint>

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

std::vector<Kind> Attackers::walks_on(GeneralGame& game, const Mover& asker, Square target,
                                      Side side) const {
    Position& position = game.position();
    const Purpose purpose = purpose_of_attacks(asker);
    const ScopedUndo undo_scope(position);
    position.set(asking_, static_cast<std::uint64_t>(purpose) + 1);
    std::vector<Kind> walks;
    GeneralGame::MoveBuffer attacks = game.move_buffer();
    position.men(side).for_each([&](Square from) {
        if (from == target || from == asker.home) return;
        attacks.clear();
        game.add_moves(game.mover_at(from, side, purpose, target), attacks);
        for (const Move& attack : attacks) {
            const Kind lent = borrowed_kind(game, attack);
            const Kind kind = lent == Kind::none ? position.at(from).kind() : lent;
            if (std::find(walks.begin(), walks.end(), kind) == walks.end()) walks.push_back(kind);
        }
    });
    return walks;
}

}  // namespace dawson
