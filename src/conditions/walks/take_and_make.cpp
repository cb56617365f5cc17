// Take&Make: a man that captures goes on by a move of its victim, without capturing.
// Make&Take: it makes that move first, and captures from there; checks are given so too.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/borrowed_walks.hpp"
#include "conditions/common/special_powers.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

/// The quiet moves of the victim's own walk, by a man that has left `home` and stands on `start`.
void add_makes(GeneralGame& game, const Mover& maker, MoveList& makes, InnerMoveGen inner) {
    // Only the inner wrappers know the walk of a man that borrows it.
    if (game.move_tables().walk(maker.kind).components.empty()) {
        inner(maker, makes);
    } else {
        game.move_tables().add_moves(maker.kind, game.movegen_context(maker), makes);
    }
    std::erase_if(makes, [](const Move& make) { return make.captures(); });
}

void add_takes_with_makes(GeneralGame& game, const Mover& mover, const Move& take, MoveList& moves,
                          InnerMoveGen inner) {
    Position& position = game.position();
    const Man victim = position.at(take.victim);
    if (!victim.is_man()) return;
    const ScopedUndo undo_scope(position);
    const bool is_pawn = game.move_tables().is_pawn(position.at(take.from).kind());
    position.remove(take.victim);
    position.remove(take.from);
    position.add(take.to, victim);
    GeneralGame::MoveBuffer makes = game.move_buffer();
    add_makes(game, game.mover_at(take.to, opponent(mover.side)), makes, inner);
    for (const Move& make : makes) {
        const Board& board = game.board();
        if (is_pawn && !board.at_infinity(make.to) && board.rank_for(mover.side, make.to) == 0) {
            continue;
        }
        moves.push_back({take.from, make.to, take.victim, take.via, take.type, false, take.detail});
    }
}

/// The kinds that the man might capture.
std::vector<Kind> victim_kinds(const Position& position, const Mover& mover) {
    if (mover.prey != no_square) {
        const Man prey = position.at(mover.prey);
        return {prey.is_man() ? prey.kind() : Kind::king};
    }
    std::vector<Kind> kinds;
    position.men(opponent(mover.side)).for_each([&](Square square) {
        const Kind kind = position.at(square).kind();
        if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
    });
    return kinds;
}

/// A man on the enemy king's square may make that king's castling, and check from there.
void add_checks_by_castling(GeneralGame& game, const Mover& mover, MoveList& moves,
                            InnerMoveGen inner) {
    Position& position = game.position();
    const auto is_empty = [&](Square square) { return position.at(square).is_empty(); };
    for (const Castling& castling : game.rules().flags.castlings) {
        if (castling.side == mover.side || castling.king_from != mover.start) continue;
        const Man rook = position.at(castling.rook_from);
        if (!rook.has(Attribute::may_castle) || !rook.belongs_to(castling.side) ||
            !std::all_of(castling.empty.begin(), castling.empty.end(), is_empty)) {
            continue;
        }
        const ScopedUndo undo_scope(position);
        position.move(castling.rook_from, castling.rook_to);
        Mover taker = mover;
        taker.start = castling.king_to;
        inner(taker, moves);
    }
}

void make_and_take(GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
    // A man paralyses, and guards, by its plain walk.
    if (mover.purpose < Purpose::check) return inner(mover, moves);
    const Position& position = game.position();
    const bool is_attack_query = mover.prey != no_square;
    if (!is_attack_query) {
        const std::size_t first = moves.size();
        inner(mover, moves);
        remove_moves(moves, first, [](const Move& move) { return move.captures(); });
    }
    GeneralGame::MoveBuffer makes = game.move_buffer();
    for (const Kind kind : victim_kinds(position, mover)) {
        if (is_attack_query && kind == Kind::king)
            add_checks_by_castling(game, mover, moves, inner);
        makes.clear();
        add_makes(game, {mover.home, mover.start, kind, opponent(mover.side)}, makes, inner);
        for (const Move& make : makes) {
            if (make.to == mover.prey) continue;
            Mover taker = mover;
            taker.start = make.to;
            const std::size_t first = moves.size();
            inner(taker, moves);
            remove_moves(moves, first, [&](const Move& move) {
                return !is_attack_query &&
                       (!move.captures() || position.at(move.victim).kind() != kind);
            });
        }
    }
}

}  // namespace

void install_take_and_make(RulesBuilder& builder, const Condition& condition) {
    const bool checks_need_a_make = condition.has(variants::absolute);
    if (!checks_need_a_make) builder.declare_fast().captors_move_on = true;
    builder.add_wrapper(Layer::afterwards, [=](GeneralGame& game, const Mover& mover,
                                               MoveList& moves, InnerMoveGen inner) {
        if (mover.purpose != Purpose::move &&
            (!checks_need_a_make || mover.purpose != Purpose::check)) {
            inner(mover, moves);
            return;
        }
        GeneralGame::MoveBuffer takes = game.move_buffer();
        inner(mover, takes);
        for (const Move& take : takes) {
            if (take.captures()) {
                add_takes_with_makes(game, mover, take, moves, inner);
            } else {
                moves.push_back(take);
            }
        }
    });
}

void install_make_and_take(RulesBuilder& builder, const Condition& condition) {
    if (has_power(builder, Power::borrows_from_enemies) ||
        has_power(builder, Power::borrows_from_friends)) {
        condition.refuse("cannot be played with orphans or friends");
    }
    const auto is_castling_rook = [&](const PlacedMan& placed) {
        return placed.man.kind() == Kind::rook &&
               builder.flags().could_castle(placed.square, placed.man);
    };
    if (first_of_family(builder, CirceFamily::circe) != nullptr &&
        read_variant(builder, CirceFamily::circe).royals &&
        std::any_of(builder.men.begin(), builder.men.end(), is_castling_rook)) {
        condition.refuse("cannot be played where a king could be captured by a castling");
    }
    builder.add_wrapper(Layer::start, make_and_take);
}

}  // namespace dawson
