#pragma once

#include <vector>

#include "bitboard/movegen/movegen.hpp"
#include "bitboard/position/condition_tables.hpp"
#include "core/function_ref.hpp"

namespace dawson::bits {

/// Plays locusts and `ConditionTables` on the flat 8x8 board, with the members of `MoveGen` that
/// the kernels use. No bylaw adds an attack, so a plain move that is safe by the men's walks is
/// legal. All other moves are played to find out.
class ConditionMoveGen {
public:
    using Visit = FunctionRef<bool(BitMove)>;
    static constexpr bool is_orthodox = false;

    /// It keeps a reference to the rules, which must have bylaws.
    explicit ConditionMoveGen(const BitRules& rules)
        : plain_(rules, {}), bylaws_(rules.fast_conditions.get()) {}

    [[nodiscard]] const BitRules& rules() const { return plain_.rules(); }
    [[nodiscard]] const ConditionTables& fast_conditions() const { return *bylaws_; }
    /// What the men could do if there were no bylaws. It knows a locust's victims, not its moves.
    [[nodiscard]] const FairyMoveGen& plain() const { return plain_; }

    [[nodiscard, gnu::always_inline]] BitPosition play(const BitPosition& position,
                                                       BitMove move) const {
        if (move.type >= BitMoveType::fairy_capture) return play_fairy_capture(position, move);
        BitPosition next = plain_.play(position, move);
        if (position.castling_men != 0) next.castling_men = castling_men_after(position, move);
        return next;
    }
    [[nodiscard]] BitPosition hand_over(const BitPosition& position) const;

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
    /// They are the enemies of the pawn that has passed, whoever is to move.
    static Bitboard en_passant_takers(const BitPosition& position);

    // For the tests of the last move. A "try" is a move that may leave its own king in check, or
    // be of the wrong length.

    /// Those of the men that a man of this kind, of the side to move, takes by an odd capture.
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
    /// Those of its plain targets that no bylaw denies the man on `from`, of the side to move.
    [[nodiscard]] Bitboard permitted(const BitPosition& position, int from,
                                     Bitboard targets) const {
        targets &= ~(position.royals & position.theirs);
        if (!bylaws_->restricts || targets == 0) return targets;
        return targets & freedom(position, position.turn, from);
    }
    /// The man's tries to those of its targets that are permitted.
    bool any_pseudo_legal(const BitPosition& position, int from, BitMan man, Bitboard targets,
                          Visit visit) const;
    /// Its tries that take the victim by an odd capture. If it goes on, then only to `ends`.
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
    [[nodiscard]] Bitboard freedom(const BitPosition& position, Side side, int from) const;
    [[nodiscard]] bool is_paralysed(const BitPosition& position, Side side, int square) const;

    [[nodiscard]] std::uint8_t castling_men_after(const BitPosition& position, BitMove move) const;
    void renew_castling(BitPosition& position, Side side, BitMan man, int square) const;
    [[nodiscard]] BitPosition play_fairy_capture(const BitPosition& position, BitMove move) const;
    [[nodiscard]] ConditionTables::RebornMan victim_rebirth(const BitPosition& position, int from,
                                                            int victim) const;
    [[nodiscard]] bool sends_home(BitMan captor) const;
    [[nodiscard]] ConditionTables::RebornMan captor_rebirth(Side side, const Capture& capture,
                                                            Bitboard occupied) const;
    [[nodiscard]] Bitboard onward_squares(const BitPosition& position,
                                          const Capture& capture) const;
    bool any_outcome(const BitPosition& position, const Capture& capture, Bitboard ends,
                     Visit visit) const;
    bool any_en_passant(const BitPosition& position, Visit visit) const;
    [[nodiscard]] bool may_castle(const BitPosition& position, const BitCastling& castling) const;

    template <class Visitor>
    bool any_legal(const BitPosition& position, Visitor&& visit) const;
    [[nodiscard]] int merit(const BitPosition& position, BitMove move) const;

    FairyMoveGen plain_;
    const ConditionTables* bylaws_;
};

/// Returns `use(movegen)` for the fastest engine that plays the rules.
template <class Use>
auto with_movegen(const BitRules& rules, Use&& use) {
    if (rules.fast_conditions) return use(ConditionMoveGen(rules));
    return with_plain_movegen(rules, use);
}

}  // namespace dawson::bits
