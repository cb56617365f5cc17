#pragma once

#include <cstdlib>
#include <utility>

#include "bitboard/filters/last_move.hpp"

namespace dawson::bits {

/// A second filter for a selfmate in one, for orthodox chess. It asks where the other side could
/// mate at all after one move of ours that is not the king's. Most often the answer is nowhere.
///
/// It loses no selfmate, because it overestimates their moves and guards. Our move vacates one
/// square, so their lines are taken to pass through one of our men. Their mate vacates another, so
/// their guards pass through all their own. Our move also fills one square, which may be a flight.
/// Both sides must have a king, and neither may have the right to castle.
class MatingReplyFilter {
public:
    /// If we `must_check`, only the mates that could parry a check count.
    [[gnu::always_inline]] MatingReplyFilter(const BitPosition& position, bool must_check)
        : position_(position),
          king_(position.our_king()),
          side_(opponent(position.turn)),
          ours_(position.ours ^ bit(king_)),
          ring_(pseudo().king[king_]),
          arrivals_(~bit(king_) & (must_check ? parries() : all_squares)) {
        const Bitboard aligned = (position.diagonals() & pseudo().bishop[king_]) |
                                 (position.straights() & pseudo().rook[king_]);
        for (const int from : Squares(aligned & position.theirs)) {
            const Bitboard line = FlatGeometry::between(from, king_);
            if (several(line & ours_) || several(line & position.theirs)) continue;
            discoverers_ |= line & position.theirs;
        }
        add_officers();
        add_pawns(position.theirs & position.pawns());
        if (has(discoverers_, position.their_king())) add_their_king();
    }

    /// Whether no move can work, apart from those that `is_exempt`.
    [[nodiscard]] bool is_hopeless() const { return (mates_ | self_blocks_) == 0; }

    /// The king's moves, en passant captures and double steps, which allow such a capture.
    static bool is_exempt(BitMove move) {
        return move.man == BitMan::king || move.type > BitMoveType::promotion ||
               (move.man == BitMan::pawn && std::abs(move.to - move.from) == 16);
    }

    [[nodiscard]] bool may_work(const OrthodoxMoveGen& movegen, BitMove move) const {
        if (is_exempt(move) || has(self_blocks_, move.to) || king_mates_) return true;
        const int target = position_.their_king();
        const Bitboard others = position_.occupied() ^ bit(move.from);
        if (!has(movegen.attacks(position_.turn, move.man, move.to, others), target)) {
            return mates_ != 0;
        }
        // The mate must also parry our check.
        return ((FlatGeometry::between(move.to, target) | bit(move.to)) & mates_) != 0;
    }

private:
    static const PseudoAttacks& pseudo() { return FlatGeometry::pseudo(); }

    /// Where a check of their king could come from or be blocked.
    [[nodiscard, gnu::always_inline]] Bitboard parries() const {
        const int target = position_.their_king();
        return pseudo().knight[target] | x_ray(FlatGeometry::bishop, target, position_.theirs) |
               x_ray(FlatGeometry::rook, target, position_.theirs);
    }

    [[nodiscard]] Bitboard their_riders() const {
        return position_.theirs & (position_.diagonals() | position_.straights());
    }

    [[gnu::noinline]] void find_guards() {
        // A pawn that moves keeps its guards here, which is one more overestimate.
        twice_ = once_ = FlatGeometry::pawn_attacks(side_, position_.theirs & position_.pawns());
        add_guard(pseudo().king[position_.their_king()]);
        for (const int from : Squares(position_.theirs & position_.knights())) {
            add_guard(pseudo().knight[from]);
        }
        for (const int from : Squares(their_riders())) add_guard(rider_lines(from, 0));
    }

    void add_guard(Bitboard guarded) {
        twice_ |= once_ & guarded;
        once_ |= guarded;
    }

    /// Through the first of our men on each line, up to and including the `walls`.
    template <class Attacks>
    [[nodiscard, gnu::always_inline]] Bitboard x_ray(Attacks attacks, int from,
                                                     Bitboard walls) const {
        return attacks(from, walls | (ours_ & ~attacks(from, walls | ours_)));
    }
    [[nodiscard, gnu::always_inline]] Bitboard rider_lines(int from, Bitboard walls) const {
        return (has(position_.diagonals(), from) ? x_ray(FlatGeometry::bishop, from, walls) : 0) |
               (has(position_.straights(), from) ? x_ray(FlatGeometry::rook, from, walls) : 0);
    }

    /// The neighbours of our king that nobody guards once the man with this guard has left.
    [[nodiscard]] Bitboard unguarded_without(Bitboard guard) {
        if (once_ == 0) find_guards();
        return ring_ & ~twice_ & (guard | ~once_);
    }

    /// A man arrives on `to`, from where it attacks at most `attacked`.
    void add_arrival(int to, Bitboard attacked, Bitboard unguarded) {
        const Bitboard flights = unguarded & (~ours_ | bit(to)) & ~attacked;
        if (flights == 0) mates_ |= bit(to);
        if (!several(flights)) self_blocks_ |= flights & ~bit(to);
    }

    [[nodiscard]] Bitboard checks_from(int from, Bitboard direct) const {
        return (direct | all_if(has(discoverers_, from))) & arrivals_;
    }

    [[gnu::always_inline]] void add_officers() {
        const Bitboard riders = their_riders();
        for (const int from : Squares(position_.theirs & position_.knights())) {
            const Bitboard leaps = pseudo().knight[from];
            for (const int to : Squares(leaps & checks_from(from, pseudo().knight[king_]))) {
                add_arrival(to, pseudo().knight[to], unguarded_without(leaps));
            }
        }
        if (riders == 0) return;
        const Bitboard diagonal = x_ray(FlatGeometry::bishop, king_, 0);
        const Bitboard orthogonal = x_ray(FlatGeometry::rook, king_, 0);
        for (const int from : Squares(riders)) {
            const Bitboard as_bishop = all_if(has(position_.diagonals(), from));
            const Bitboard as_rook = all_if(has(position_.straights(), from));
            // A man of theirs is a target too, since our move may have taken its place.
            const Bitboard targets =
                rider_lines(from, position_.theirs) &
                checks_from(from, (diagonal & as_bishop) | (orthogonal & as_rook));
            if (targets == 0) continue;
            const Bitboard unguarded = unguarded_without(rider_lines(from, 0));
            for (const int to : Squares(targets)) {
                add_arrival(to, (pseudo().bishop[to] & as_bishop) | (pseudo().rook[to] & as_rook),
                            unguarded);
            }
        }
    }

    [[gnu::always_inline]] void add_pawns(Bitboard pawns) {
        const auto targets_of = [&](Bitboard movers) {
            const Bitboard steps = FlatGeometry::ahead(side_, movers & pseudo().steppers[side_]);
            const Bitboard passed =
                FlatGeometry::ahead(side_, movers & pseudo().long_steppers[side_]);
            return steps | FlatGeometry::ahead(side_, passed) |
                   FlatGeometry::pawn_attacks(side_, movers);
        };
        const Bitboard last_rank = pseudo().far_end[side_];
        const Bitboard targets = targets_of(pawns) & arrivals_;
        const Bitboard uncovering = targets_of(pawns & discoverers_) & targets;
        const Bitboard checking = (targets & pseudo().pawn_sources[side_][king_]) | uncovering;
        for (const int to : Squares(checking)) {
            add_arrival(to, pseudo().pawn_captures[side_][to], unguarded_without(0));
        }
        for (const int to : Squares(targets & last_rank)) {
            for (const Bitboard attacked :
                 {pseudo().bishop[to] | pseudo().rook[to], pseudo().knight[to]}) {
                if (has(attacked, king_) || has(uncovering, to))
                    add_arrival(to, attacked, unguarded_without(0));
            }
        }
    }

    void add_their_king() {
        const Bitboard steps = pseudo().king[position_.their_king()];
        const Bitboard others = std::exchange(mates_, 0);
        for (const int to : Squares(steps & ~ring_)) {
            add_arrival(to, pseudo().king[to], unguarded_without(steps));
        }
        king_mates_ = mates_ != 0;
        mates_ |= others;
    }

    const BitPosition& position_;
    int king_;
    Side side_;      // The side that must mate.
    Bitboard ours_;  // Without the king.
    Bitboard ring_;
    Bitboard arrivals_;  // Where a mate by another man than their king counts.
    Bitboard once_ = 0;  // Squares that they guard; none until it is needed.
    Bitboard twice_ = 0;
    Bitboard discoverers_ = 0;  // Their men whose leaving may uncover a check.
    Bitboard mates_ = 0;        // Where a man of theirs may arrive with mate.
    Bitboard self_blocks_ = 0;  // Flights that are the only flaw of some mate.
    bool king_mates_ = false;
};

/// `can_selfmate`, with a `MatingReplyFilter` first where that applies.
inline bool can_force_mating_reply(const OrthodoxMoveGen& movegen, const BitPosition& position) {
    const Side them = opponent(position.turn);
    if (!several(position.royals) || position.castlings != 0 ||
        movegen.rules().promotion_squares[them] != FlatGeometry::pseudo().far_end[them]) {
        return can_selfmate(movegen, position);
    }
    const auto forces_mate = [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        return !movegen.left_in_check(next) && must_mate(movegen, next);
    };
    const Exemptions exemptions = SelfmateFilter(movegen, position).exemptions();
    const MatingReplyFilter replies(position, exemptions.quiet_to == 0);
    // The squares that our pawns pass by a double step, and on which theirs could then capture.
    const Bitboard exposed =
        FlatGeometry::ahead(position.turn,
                            position.ours & position.pawns() &
                                FlatGeometry::pseudo().long_steppers[position.turn]) &
        FlatGeometry::pawn_attacks(them, position.theirs & position.pawns());
    if (!replies.is_hopeless() || exposed != 0 || position.en_passant != nowhere) {
        const auto works = [&](BitMove move) {
            return replies.may_work(movegen, move) && forces_mate(move);
        };
        return MateInOneFilter(movegen, position).any_move(works, exemptions);
    }
    const int king = position.our_king();
    const int target = position.their_king();
    const bool may_uncover =
        has(FlatGeometry::pseudo().bishop[target] | FlatGeometry::pseudo().rook[target], king) &&
        movegen.attackers(position, position.turn, position.ours, target,
                          position.occupied() ^ bit(king)) != 0;
    const Bitboard wanted = exemptions.any_king | exemptions.quiet_king | all_if(may_uncover);
    for (const int to : Squares(movegen.king_targets(position) & wanted & ~bit(target))) {
        if (forces_mate(BitMove::of(king, to, BitMan::king))) return true;
    }
    return false;
}

}  // namespace dawson::bits
