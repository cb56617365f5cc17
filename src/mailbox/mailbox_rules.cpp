#include "mailbox/mailbox_rules.hpp"

#include <cassert>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "mailbox/tables.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/move_tables.hpp"

namespace dawson {
namespace {

using mailbox::Mask128;

void add_mailbox_ray(const Ray& ray, bool is_lame_ray, int from, mailbox::PieceTable& piece,
                     mailbox::Tables& tables) {
    if (ray.movement == Movement::lion) piece.hurdles = 1;
    Mask128 passed;
    for (std::size_t index = 0; index < ray.length; ++index) {
        const auto to = static_cast<int>(ray.line()[index]);
        if (!is_lame_ray || index % 2 == 1) {
            piece.reach[from] |= Mask128::of(to);
            piece.sources[to] |= Mask128::of(from);
            assert(tables.passed[to][from].empty() || tables.passed[to][from] == passed);
            tables.passed[to][from] = passed;
            piece.passes[from] |= passed;
            tables.lines[to] |= passed;
            for (const int square : passed) tables.beyond[from][square] |= Mask128::of(to);
        }
        if (ray.movement != Movement::leap) passed |= Mask128::of(to);
    }
}

Mask128 range_from(const mailbox::PieceTable& piece, int from) {
    Mask128 range = Mask128::of(from);
    for (Mask128 done; done != range;) {
        for (const int square : range - std::exchange(done, range)) range |= piece.reach[square];
    }
    return range;
}

void add_mailbox_piece(const MoveTables& move_tables, const MailboxSpec& spec, Kind kind, Side side,
                       mailbox::Tables& tables) {
    const Board& board = move_tables.board();
    const char code = move_tables.piece_types().code(kind, Language::english)[0];
    const mailbox::Piece index = tables.piece(kind, side);
    mailbox::PieceTable& piece = tables.pieces.at(index);
    const auto squares = static_cast<int>(board.square_count());
    for (int from = 0; from < squares; ++from) {
        piece.keys[from] = key_of(from, index);
        piece.squares |= Mask128::of(from);
        const auto square = static_cast<Square>(from);
        if (spec.worth != nullptr) {
            const ManWorth worth = spec.worth(code, board.rank_for(side, square),
                                              std::abs(board.file(square) - board.width() / 2));
            piece.worth[from] = static_cast<std::int16_t>(worth.points);
            piece.only_guards = worth.only_guards;
        }
        for (const Ray& ray : move_tables.rays(kind, side, square).rays) {
            const Modifiers& modifiers = move_tables.walk(kind).components[ray.component].modifiers;
            add_mailbox_ray(ray, is_lame(modifiers.path_shape), from, piece, tables);
        }
    }
    for (int square = 0; square < squares; ++square) {
        tables.sources[side][square] |= piece.sources[square];
        piece.range[square] = range_from(piece, square);
    }
}

Mask128 last_ranks(const Board& board, Side side, int count) {
    Mask128 squares;
    for (Square square{}; square < board.square_count(); square = Square{square + 1}) {
        if (board.rank_for(opponent(side), square) < count)
            squares |= Mask128::of(static_cast<int>(square));
    }
    return squares;
}

void add_hand_kind(const Board& board, const HandKind& kind, mailbox::Tables& tables) {
    const mailbox::Hand one = tables.hands.add_kind(kind.count);
    for (const Side side : both_sides) {
        mailbox::PieceTable& piece = tables.pieces[tables.piece(kind.kind, side)];
        tables.drops[side].push_back(tables.piece(kind.kind, side));
        piece.in_hand = one;
        piece.is_pawn = kind.is_pawn;
        piece.squares -= last_ranks(board, side, kind.dead_ranks);
        if (kind.promoted == Kind::none) continue;
        piece.promoted = tables.piece(kind.promoted, side);
        tables.pieces[piece.promoted].in_hand = one;
    }
}

}  // namespace

MailboxRules make_mailbox_rules(const MoveTables& move_tables, MailboxSpec spec) {
    const Board& board = move_tables.board();
    const PieceTypes& kinds = move_tables.piece_types();
    const auto tables = std::make_shared<mailbox::Tables>();
    tables->first_own_kind = kinds.size() - kinds.defined().size();
    tables->kings_may_face = spec.kings_may_face;
    for (const Side side : both_sides) {
        add_mailbox_piece(move_tables, spec, Kind::king, side, *tables);
        for (std::size_t kind = tables->first_own_kind; kind < kinds.size(); ++kind) {
            add_mailbox_piece(move_tables, spec, static_cast<Kind>(kind), side, *tables);
        }
        tables->promotion_zone[side] = last_ranks(board, side, spec.promotion_ranks);
    }
    for (const HandKind& kind : spec.hand_kinds) add_hand_kind(board, kind, *tables);
    const auto squares = static_cast<int>(board.square_count());
    for (int square = 0; square < squares; ++square) {
        for (int other = square % board.width(); other < squares; other += board.width()) {
            tables->files.at(square) |= Mask128::of(other);
        }
    }
    return {std::move(spec), tables, {}};
}

}  // namespace dawson
