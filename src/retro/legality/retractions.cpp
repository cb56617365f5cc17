#include "retro/legality/retractions.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace dawson::retro {
namespace {

constexpr Kind victim_kinds[] = {Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::pawn};

class OrthodoxRetractor {
public:
    OrthodoxRetractor(const RetroPosition& position, RetractionVisit visit)
        : now_(position),
          visit_(visit),
          side_(opponent(position.turn)),
          empty_(~position.occupied()),
          back_(side_ == Side::white ? -board_side : board_side) {}

    [[nodiscard]] bool any() const {
        if (now_.double_step != bits::nowhere) return any_double_step(now_.double_step);
        const Bitboard pawns = now_.of(side_, Kind::pawn);
        const Bitboard officers = now_.sides[side_] & ~pawns & ~now_.unmoved;
        const Bitboard promoted =
            officers & rank_for(side_, board_side - 1) & ~now_.of(side_, Kind::king);
        for (const bool captures : {false, true}) {
            for (const int to : bits::Squares(officers)) {
                if (any_officer_move(to, captures)) return true;
            }
            for (const int to : bits::Squares(pawns | promoted)) {
                if (captures ? any_pawn_capture(to) : any_pawn_step(to)) return true;
            }
        }
        return any_castling(6, 7, 5) || any_castling(2, 0, 3);
    }

private:
    [[nodiscard]] RetroPosition taken_back(const Retraction& move) const {
        RetroPosition before = now_;
        before.turn = side_;
        before.double_step = move.en_passant ? move.to + back_ : bits::nowhere;
        before.toggle(side_, move.promoted == Kind::none ? move.mover : move.promoted, move.to);
        before.toggle(side_, move.mover, move.from);
        if (move.victim != Kind::none)
            before.toggle(now_.turn, move.victim, move.en_passant ? before.double_step : move.to);
        return before;
    }

    [[nodiscard]] bool offer(const Retraction& move) const {
        const RetroPosition before = taken_back(move);
        if (before.checkers(now_.turn) != 0) return false;
        const auto accept = [](const Retraction&, const RetroPosition&) { return true; };
        return (!move.en_passant || any_retraction(before, accept)) && visit_(move, before);
    }

    [[nodiscard]] bool offer_with_each_victim(Retraction move) const {
        return std::ranges::any_of(victim_kinds, [&](Kind victim) {
            move.victim = victim;
            return (victim != Kind::pawn || !bits::has(end_ranks, move.to)) && offer(move);
        });
    }

    [[nodiscard]] bool any_officer_move(int to, bool captures) const {
        const Kind kind = now_.kind_at(to);
        for (const int from : bits::Squares(officer_attacks(kind, to, ~empty_) & empty_)) {
            const Retraction move{kind, from, to};
            if (captures ? offer_with_each_victim(move) : offer(move)) return true;
        }
        return false;
    }

    [[nodiscard]] Retraction pawn_move(int from, int to) const {
        const Kind kind = now_.kind_at(to);
        return {Kind::pawn, from, to, Kind::none, kind == Kind::pawn ? Kind::none : kind};
    }

    [[nodiscard]] bool any_double_step(int to) const {
        return bits::has(rank_for(side_, 3) & now_.of(side_, Kind::pawn), to) &&
               bits::has(empty_, to + back_) && bits::has(empty_, to + 2 * back_) &&
               offer(pawn_move(to + 2 * back_, to));
    }

    [[nodiscard]] bool any_pawn_step(int to) const {
        const Bitboard behind = Flat::ahead(now_.turn, bits::bit(to)) & empty_ & ~end_ranks;
        return behind != 0 && (offer(pawn_move(to + back_, to)) || any_double_step(to));
    }

    [[nodiscard]] bool any_pawn_capture(int to) const {
        const bool may_be_en_passant = bits::has(rank_for(side_, 5), to) &&
                                       bits::has(empty_, to + back_) &&
                                       bits::has(empty_, to - back_);
        for (const int from : bits::Squares(Flat::pawns_attacking(side_, empty_, bits::bit(to)))) {
            if (offer_with_each_victim(pawn_move(from, to))) return true;
            if (may_be_en_passant && offer({Kind::pawn, from, to, Kind::pawn, Kind::none, true}))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool any_castling(int king_file, int corner_file, int rook_file) const {
        const int home = square_for(side_, 4, 0);
        const int king = square_for(side_, king_file, 0);
        const int corner = square_for(side_, corner_file, 0);
        const int rook = square_for(side_, rook_file, 0);
        const Bitboard origins = bits::bit(home) | bits::bit(corner);
        if (!bits::has(now_.of(side_, Kind::king), king) ||
            !bits::has(now_.of(side_, Kind::rook), rook) ||
            ((origins | Flat::between(home, corner)) & ~empty_) !=
                (bits::bit(king) | bits::bit(rook))) {
            return false;
        }
        const Retraction move{.mover = Kind::king, .from = home, .to = king, .castles = true};
        RetroPosition before = taken_back(move);
        before.toggle(side_, Kind::rook, rook);
        before.toggle(side_, Kind::rook, corner);
        before.unmoved |= origins;
        return before.checkers(now_.turn) == 0 && before.checkers(side_) == 0 &&
               before.attackers(now_.turn, rook) == 0 && visit_(move, before);
    }

    const RetroPosition& now_;
    RetractionVisit visit_;
    Side side_;  // That made the last move.
    Bitboard empty_;
    int back_;  // One step of its pawns, backwards.
};

std::string letter_of(Kind kind) {
    constexpr std::string_view letters = "  KPQSRB";
    return {letters[static_cast<std::size_t>(kind)]};
}

}  // namespace

std::string Retraction::text() const {
    if (castles) return to > from ? "0-0" : "0-0-0";
    std::string written = mover == Kind::pawn ? "" : letter_of(mover);
    written += square_text(from);
    written += victim == Kind::none ? "-" : "*";
    if (victim != Kind::none && !en_passant) written += letter_of(victim);
    written += square_text(to);
    if (promoted != Kind::none) written += '=' + letter_of(promoted);
    return en_passant ? written + " ep." : written;
}

bool any_retraction(const RetroPosition& position, RetractionVisit visit) {
    return OrthodoxRetractor(position, visit).any();
}

}  // namespace dawson::retro
