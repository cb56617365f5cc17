#pragma once

#include <vector>

#include "bitboard/movegen/movegen.hpp"
#include "bitboard/position/condition_tables.hpp"
#include "core/function_ref.hpp"

namespace dawson::bits {

/// The move generator for locusts and `ConditionTables`, on the flat 8x8 board. It has the members
/// of `MoveGen` that the searches use. None of its conditions adds an attack, so a plain move that
/// would be legal without them leaves no check. All other moves are played to find out.
class ConditionMoveGen {
public:
    using Visit = FunctionRef<bool(BitMove)>;
    static constexpr bool is_orthodox = false;

    /// It keeps a reference to the rules, which must have condition tables.
    explicit ConditionMoveGen(const BitRules& rules)
        : plain_(rules, {}), bylaws_(rules.fast_conditions.get()) {}

    [[nodiscard]] const BitRules& rules() const { return plain_.rules(); }
    [[nodiscard]] const ConditionTables& fast_conditions() const { return *bylaws_; }
    /// The generator that ignores the conditions. It knows a locust's victims, but not where it
    /// lands.
    [[nodiscard]] const FairyMoveGen& plain() const { return plain_; }

    [[nodiscard, gnu::always_inline]] BitPosition play(const BitPosition& position,
                                                       BitMove move) const {
        if (move.type >= BitMoveType::fairy_capture) return play_fairy_capture(position, move);
        BitPosition next = plain_.play(position, move);
        if (position.castling_men != 0) next.castling_men = castling_men_after(position, move);
        return next;
    }
    [[nodiscard]] BitPosition skip_turn(const BitPosition& position) const;

    static bool captures(const BitPosition& position, BitMove move) {
        return move.type >= BitMoveType::fairy_capture || FairyMoveGen::captures(position, move);
    }

    [[nodiscard]] bool in_check(const BitPosition& position) const {
        return gives_check(position, opponent(position.turn), position.theirs, position.our_king());
    }
    [[nodiscard]] bool left_in_check(const BitPosition& position) const {
        return gives_check(position, position.turn, position.ours, position.their_king());
    }

    bool any_move(const BitPosition& position, Visit visit) const;
    void add_moves(const BitPosition& position, std::vector<BitMove>& moves) const;
    [[nodiscard]] int count_moves(const BitPosition& position) const;
    [[nodiscard]] bool has_move(const BitPosition& position) const;
    [[nodiscard]] bool is_mate(const BitPosition& position) const {
        return in_check(position) && !has_move(position);
    }
    [[nodiscard]] bool is_stalemate(const BitPosition& position) const {
        return !in_check(position) && !has_move(position);
    }
    [[nodiscard]] GameResult result(const BitPosition& position) const;
    [[nodiscard]] bool fits(const BitPosition& position, BitMove move) const;

    static Bitboard allowed_targets(const BitPosition& /*position*/) { return all_squares; }
    [[nodiscard]] Bitboard sources(Side side, BitMan man, int target) const {
        return plain_.sources(side, man, target);
    }
    /// The pawns that could capture en passant, whichever side is to move.
    static Bitboard en_passant_takers(const BitPosition& position);

    // For the last-move filters. A pseudo-legal move may leave its own king in check, or be of the
    // wrong length.

    /// The enemies that a man of this kind, of the side to move, would take by a fairy capture.
    [[nodiscard]] Bitboard fairy_victims(const BitPosition& position, BitMan man) const {
        return position.theirs &
               all_if(bylaws_->alters_captures || lands_behind(position.turn, man));
    }
    /// Where a move or check of the man may end, when `others` are all other men.
    [[nodiscard]] Bitboard open_squares(Side side, int from, Bitboard others) const {
        if (!bylaws_->contact) return bylaws_->allowed_moves[side][from];
        return bylaws_->allowed_moves[side][from] &
               (FlatGeometry::around(others) ^ all_if(!*bylaws_->contact));
    }
    /// Those of the targets that no condition forbids the man on `from`, of the side to move.
    [[nodiscard]] Bitboard permitted(const BitPosition& position, int from,
                                     Bitboard targets) const {
        targets &= ~(position.royals & position.theirs);
        if (!bylaws_->restricts || targets == 0) return targets;
        return targets & allowed_squares(position, position.turn, from);
    }
    /// Visits the man's pseudo-legal moves to the targets, which must be permitted.
    bool any_pseudo_legal(const BitPosition& position, int from, BitMan man, Bitboard targets,
                          Visit visit) const;
    /// Visits its fairy captures of the victim. A captor that moves on must end on one of `ends`.
    bool any_fairy_capture(const BitPosition& position, int from, BitMan man, int victim,
                           Bitboard ends, Visit visit) const;
    /// Castling and en passant.
    bool any_special_pseudo_legal(const BitPosition& position, Visit visit) const;
    /// Whether no legal move has a better length than this one.
    [[nodiscard]] bool is_preferred(const BitPosition& position, BitMove move) const;

private:
    struct Capture {
        int from;
        BitMan man;
        int victim;
        int landing;
    };

    [[nodiscard]] bool lands_behind(Side side, BitMan man) const {
        return is_fairy(man) && plain_.fairy(side, man).lands_behind;
    }
    [[nodiscard]] bool gives_check(const BitPosition& position, Side side, Bitboard men,
                                   int king) const {
        const Bitboard checkers = plain_.attackers(position, side, men, king, position.occupied());
        return checkers != 0 &&
               (bylaws_->has_plain_checks || any_could_take(position, side, checkers, king));
    }
    [[nodiscard]] bool any_could_take(const BitPosition& position, Side side, Bitboard men,
                                      int king) const;
    [[nodiscard]] Bitboard allowed_squares(const BitPosition& position, Side side, int from) const;
    [[nodiscard]] bool is_paralysed(const BitPosition& position, Side side, int square) const;

    [[nodiscard]] std::uint8_t castling_men_after(const BitPosition& position, BitMove move) const;
    void renew_castling(BitPosition& position, Side side, BitMan man, int square) const;
    [[nodiscard]] BitPosition play_fairy_capture(const BitPosition& position, BitMove move) const;
    [[nodiscard]] ConditionTables::RebornMan victim_rebirth(const BitPosition& position, int from,
                                                            int victim) const;
    [[nodiscard]] bool reborn_after_capture(BitMan captor) const;
    [[nodiscard]] ConditionTables::RebornMan captor_rebirth(Side side, const Capture& capture,
                                                            Bitboard occupied) const;
    [[nodiscard]] Bitboard onward_squares(const BitPosition& position,
                                          const Capture& capture) const;
    bool any_outcome(const BitPosition& position, const Capture& capture, Bitboard ends,
                     Visit visit) const;
    bool any_en_passant(const BitPosition& position, Visit visit) const;
    [[nodiscard]] bool may_castle(const BitPosition& position, const BitCastling& castling) const;

    template <class Visitor>
    bool any_legal(const BitPosition& position, Visitor&& visit,
                   const int* least_rank = nullptr) const;
    [[nodiscard]] int length_rank(const BitPosition& position, BitMove move) const;

    FairyMoveGen plain_;
    const ConditionTables* bylaws_;
};

/// Returns `use(movegen)` with the fastest generator that plays the rules.
template <class Use>
auto with_movegen(const BitRules& rules, Use&& use) {
    if (rules.fast_conditions) return use(ConditionMoveGen(rules));
    return with_plain_movegen(rules, use);
}

}  // namespace dawson::bits
