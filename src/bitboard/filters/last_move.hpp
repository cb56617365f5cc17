#pragma once

// Mate and selfmate in one move. These hold for rules with check and no duty to capture: see
// `has_plain_mates`.

#include "bitboard/filters/mate_in_one_filter.hpp"

namespace dawson::bits {

inline bool has_plain_mates(const BitRules& rules) {
    return rules.has_check && !rules.must_capture;
}

/// Whether a move that may leave the mover in check is legal and mates.
template <class MoveGen>
[[gnu::noinline]] bool is_mating(const MoveGen& movegen, const BitPosition& position,
                                 BitMove move) {
    const BitPosition next = movegen.play(position, move);
    return movegen.is_mate(next) && !movegen.left_in_check(next);
}

/// Calls `visit(BitMove)` for each mating move, until it says true.
template <class MoveGen, class Visit>
bool any_mate(const MoveGen& movegen, const BitPosition& position, Visit&& visit) {
    return position.their_king() != nowhere &&
           MateInOneFilter(movegen, position).any_move([&](BitMove move) {
               return is_mating(movegen, position, move) && visit(move);
           });
}

template <class MoveGen>
[[gnu::noinline]] bool can_mate(const MoveGen& movegen, const BitPosition& position) {
    return any_mate(movegen, position, [](BitMove) { return true; });
}

template <class MoveGen>
[[gnu::noinline]] bool can_check(const MoveGen& movegen, const BitPosition& position) {
    const auto checks = [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        return movegen.in_check(next) && !movegen.left_in_check(next);
    };
    return position.their_king() != nowhere &&
           MateInOneFilter(movegen, position).any_move(checks, {.flights = true});
}

/// Whether the side to move has a move, and mates with each.
template <class MoveGen>
[[gnu::noinline]] bool must_mate(const MoveGen& movegen, const BitPosition& position) {
    bool has_move = false;
    const auto fails_to_mate = [&](BitMove move) {
        has_move = true;
        return !is_mating(movegen, position, move);
    };
    return !movegen.any_move(position, movegen.check_info(position), EveryTarget{},
                             fails_to_mate) &&
           has_move;
}

/// Finds which moves could force the other side to mate, from that side's spare moves: those that
/// do not even check. A selfmate must take all of them away. Both sides must have a king.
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

    /// Moves outside this leeway that do not check and take every flight leave a spare move.
    [[nodiscard, gnu::always_inline]] Exemptions exemptions() const {
        const PseudoAttacks& pseudo = movegen_.pseudo();
        const Bitboard steps = pseudo.king[our_king_];
        Exemptions found{false, 0, all_squares, steps, 0};
        // A king checks only by battery, so unless it has one, each of its moves is spare.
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
                // Each side moves one man before the check.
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
        const Bitboard slant = lines<BitMan::bishop>(square);
        const Bitboard level = lines<BitMan::rook>(square);
        return (slant & all_if((slant & position_.theirs & position_.diagonals()) != 0)) |
               (level & all_if((level & position_.theirs & position_.straights()) != 0));
    }

    /// If the man has a spare move, keeps only the quiet moves that could spoil it: by taking,
    /// blocking or pinning the man, or by walking the king to where the move checks.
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

    /// Adds where a rider could arrive to pin the man. False if one is on such a line already.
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
    Side side_;  // Theirs.
    int our_king_;
    int their_king_;
    Bitboard discoverers_ = 0;  // Squares whose leaving may uncover a check to our king.
    Bitboard hurdles_ = 0;      // Squares whose filling may give one.
    Bitboard pins_ = 0;         // Squares on which a change may expose their king to a fairy man.
};

/// Calls `visit(BitMove)` for each move after which the other side must mate, until it says true.
template <class MoveGen, class Visit>
bool any_selfmate(const MoveGen& movegen, const BitPosition& position, Visit&& visit) {
    if (position.our_king() == nowhere) return false;
    const auto forces_mate = [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        return !movegen.left_in_check(next) && must_mate(movegen, next) && visit(move);
    };
    if (position.their_king() == nowhere) return movegen.any_move(position, forces_mate);
    return MateInOneFilter(movegen, position)
        .any_move(forces_mate, SelfmateFilter(movegen, position).exemptions());
}

template <class MoveGen>
[[gnu::noinline]] bool can_selfmate(const MoveGen& movegen, const BitPosition& position) {
    return any_selfmate(movegen, position, [](BitMove) { return true; });
}

}  // namespace dawson::bits
