#pragma once

#include "bitboard/filters/mate_in_one_filter.hpp"

namespace dawson::bits {

/// The filter for a selfmate in one. It looks at the other side's spare moves: legal moves that do
/// not even give check. A selfmate must take away every one of them, so only moves that could do so
/// are kept, and no selfmate is lost. Both sides must have a king.
template <class MoveGen>
class SelfmateFilter {
public:
    [[gnu::always_inline]] SelfmateFilter(const MoveGen& movegen, const BitPosition& position)
        : movegen_(movegen),
          position_(position),
          side_(opponent(position.turn)),
          our_king_(position.our_king()),
          their_king_(position.their_king()) {
        note_riders<BitMan::bishop>(position.diagonals());
        note_riders<BitMan::rook>(position.straights());
        if constexpr (MoveGen::has_fairies) note_fairies();
    }

    /// The moves that `MateInOneFilter` must let through as well. Any other move, unless it checks
    /// and covers every flight, leaves a spare move.
    [[nodiscard, gnu::always_inline]] Exemptions exemptions() const {
        const PseudoAttacks& pseudo = movegen_.pseudo();
        const Bitboard steps = pseudo.king[our_king_];
        Exemptions found{false, 0, all_squares, steps, 0};
        // A king checks only by discovery, so without a battery each of its moves is spare.
        found.flights =
            has(discoverers_, their_king_) || (hurdles_ & pseudo.king[their_king_]) != 0;
        found.any_king = steps & uncovered_by_leaving(their_king_);
        const Bitboard men = position_.theirs & ~position_.royals & ~discoverers_ & ~pins_;
        for (const int from : Squares(men)) {
            narrow(from, found);
            if ((found.quiet_to | found.quiet_king) == 0) break;
        }
        return found;
    }

private:
    template <BitMan Rider>
    [[nodiscard]] Bitboard lines(int square) const {
        return movegen_.footprint(side_, Rider, square);
    }

    template <BitMan Rider>
    [[gnu::always_inline]] void note_riders(Bitboard riders) {
        for (const int from : Squares(riders & position_.theirs & lines<Rider>(our_king_))) {
            if constexpr (MoveGen::is_flat) {
                // Each side moves one man before the check, so two blockers of a side are enough.
                const Bitboard shields = MoveGen::between(from, our_king_) & position_.occupied();
                if (!several(shields & position_.theirs) && !several(shields & position_.ours)) {
                    discoverers_ |= shields;
                }
            } else {
                discoverers_ |= lines<Rider>(from) & lines<Rider>(our_king_);
            }
        }
    }

    void note_fairies() {
        for (const int from : Squares(position_.fairies())) {
            const bool ours = has(position_.ours, from);
            const FairyTables& tables =
                movegen_.fairy(ours ? position_.turn : side_, position_.fairy_at(from));
            const Bitboard zone = tables.zones[ours ? their_king_ : our_king_][from];
            (ours ? pins_ : discoverers_) |= zone;
            if (tables.needs_hurdle) (ours ? pins_ : hurdles_) |= zone;
        }
    }

    /// Where our king could be checked by a third man when theirs leaves the square.
    [[nodiscard]] Bitboard uncovered_by_leaving(int square) const {
        if ((position_.theirs & MoveGen::fairies(position_)) != 0) return all_squares;
        const Bitboard diagonal = lines<BitMan::bishop>(square);
        const Bitboard orthogonal = lines<BitMan::rook>(square);
        return (diagonal & all_if((diagonal & position_.theirs & position_.diagonals()) != 0)) |
               (orthogonal & all_if((orthogonal & position_.theirs & position_.straights()) != 0));
    }

    /// If the man has a spare move, keeps only the quiet moves that could take it away: by
    /// capturing, blocking or pinning the man, or by moving our king to where that move checks.
    [[gnu::always_inline]] void narrow(int from, Exemptions& found) const {
        const BitMan man = MoveGen::man_at(position_, from);
        const Bitboard occupied = position_.occupied();
        Bitboard reached = 0;
        if (man == BitMan::pawn) {
            reached = movegen_.ahead(side_, bit(from) & movegen_.pseudo().steppers[side_]) &
                      ~movegen_.rules().promotion_squares[side_];
        } else if (!is_fairy(man)) {
            reached = movegen_.attacks(side_, man, from, occupied);
        }
        const Bitboard spare =
            reached & ~occupied & ~movegen_.sources(side_, man, our_king_) & ~hurdles_ & ~pins_;
        if (spare == 0) return;
        const int to = lowest(spare);
        Bitboard spoilers = bit(from) | bit(to);
        if (man != BitMan::pawn && man != BitMan::knight) {
            if constexpr (MoveGen::is_flat) {
                spoilers |= MoveGen::between(from, to);
            } else {
                spoilers |= reached & movegen_.footprint(side_, man, to);
            }
        }
        Bitboard pinners = 0;
        if (!add_pin_line<BitMan::bishop>(from, position_.diagonals(), pinners) ||
            !add_pin_line<BitMan::rook>(from, position_.straights(), pinners)) {
            return;
        }
        found.quiet_to &= spoilers | pinners;
        found.quiet_king &=
            spoilers | movegen_.footprint(side_, man, to) | uncovered_by_leaving(from);
    }

    /// Adds the squares from which a rider would pin the man. False if one of ours is already on
    /// such a line.
    template <BitMan Rider>
    bool add_pin_line(int from, Bitboard riders, Bitboard& pinners) const {
        if (!has(lines<Rider>(their_king_), from)) return true;
        Bitboard line = lines<Rider>(their_king_) & lines<Rider>(from);
        if constexpr (MoveGen::is_flat) {
            line &= movegen_.attacks(side_, Rider, from, bit(their_king_));
            line &= ~MoveGen::between(from, their_king_);
        }
        pinners |= line;
        return (line & riders & position_.ours) == 0;
    }

    const MoveGen& movegen_;
    const BitPosition& position_;
    Side side_;  // The side that must mate.
    int our_king_;
    int their_king_;
    Bitboard discoverers_ = 0;  // Squares whose leaving may uncover a check to our king.
    // Squares on which an arriving man may give a hopper its check to our king.
    Bitboard hurdles_ = 0;
    Bitboard pins_ = 0;  // Squares on which a change may expose their king to a fairy man.
};

}  // namespace dawson::bits
