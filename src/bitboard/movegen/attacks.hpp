#pragma once

#include "bitboard/position/bit_rules.hpp"
#include "bitboard/tables/flat_geometry.hpp"

namespace dawson::bits {

/// Checks and pins: what the side to move needs to know to tell its legal moves.
struct CheckInfo {
    int king = nowhere;
    Bitboard checkers = 0;
    /// A man other than the king can answer all checks only on these squares.
    Bitboard parries = all_squares;
    Bitboard pinned = 0;      ///< Men that an orthodox rider pins, on the flat board.
    Bitboard unverified = 0;  ///< Men whose moves must each be tested for legality.
    /// Squares where an arriving man may be a hurdle, so the move must be tested.
    Bitboard zone = 0;
};

/// Attack generation. `Geometry` says how the orthodox men move on the board. If `Fairies` is false
/// there are no other men, and the code for them is left out.
template <class Geometry, bool Fairies>
class Attacks : public Geometry {
public:
    static constexpr bool has_fairies = Fairies;
    /// Whether `CheckInfo::parries` and `CheckInfo::pinned` decide legality alone.
    static constexpr bool is_orthodox = Geometry::is_flat && !Fairies;

    using Geometry::bishop;
    using Geometry::pseudo;
    using Geometry::rook;

    /// It keeps a reference to the rules.
    Attacks(const BitRules& rules, const Geometry& geometry) : Geometry(geometry), rules_(&rules) {}

    [[nodiscard]] const BitRules& rules() const { return *rules_; }
    [[nodiscard]] const FairyTables& fairy(Side side, BitMan man) const {
        return *rules_->fairies[side][fairy_number(man)];
    }
    static Bitboard fairies(const BitPosition& position) {
        return Fairies ? position.fairies() : 0;
    }
    static BitMan man_at(const BitPosition& position, int square) {
        return Fairies ? position.man_at(square) : position.orthodox_at(square);
    }

    /// What the man attacks from the square; its own square too, if it has a null move.
    [[nodiscard, gnu::always_inline]] Bitboard attacks(Side side, BitMan man, int from,
                                                       Bitboard occupied) const {
        if (Fairies && is_fairy(man)) return fairy(side, man).captures.from(from, occupied);
        switch (man) {
            case BitMan::king: return pseudo().king[from];
            case BitMan::pawn: return pseudo().pawn_captures[side][from];
            case BitMan::knight: return pseudo().knight[from];
            case BitMan::bishop: return bishop(from, occupied);
            case BitMan::rook: return rook(from, occupied);
            default: return bishop(from, occupied) | rook(from, occupied);
        }
    }

    /// All that the man could attack from the square in any position.
    [[nodiscard, gnu::always_inline]] Bitboard footprint(Side side, BitMan man, int from) const {
        if (Fairies && is_fairy(man)) return fairy(side, man).footprint[from];
        switch (man) {
            case BitMan::king: return pseudo().king[from];
            case BitMan::pawn: return pseudo().pawn_captures[side][from];
            case BitMan::knight: return pseudo().knight[from];
            case BitMan::bishop: return pseudo().bishop[from];
            case BitMan::rook: return pseudo().rook[from];
            default: return pseudo().bishop[from] | pseudo().rook[from];
        }
    }

    /// The squares from which it could attack the target in some position.
    [[nodiscard, gnu::always_inline]] Bitboard sources(Side side, BitMan man, int target) const {
        if (Fairies && is_fairy(man)) return fairy(side, man).sources[target];
        return man == BitMan::pawn ? pseudo().pawn_sources[side][target]
                                   : footprint(side, man, target);
    }

    /// All that kings on these squares would attack.
    [[nodiscard]] Bitboard king_attacks(Bitboard kings) const {
        Bitboard attacked = 0;
        for (const int from : Squares(kings)) attacked |= pseudo().king[from];
        return attacked;
    }

    /// Those of `men`, which belong to `side`, that attack the target when the men stand on
    /// `occupied`. That set includes the target, which may be `nowhere`. Only royal kings count.
    [[nodiscard, gnu::always_inline]] Bitboard attackers(const BitPosition& position, Side side,
                                                         Bitboard men, int target,
                                                         Bitboard occupied) const {
        Bitboard found = men & ((pseudo().pawn_sources[side][target] & position.pawns()) |
                                (pseudo().knight[target] & position.knights()) |
                                (pseudo().king[target] & position.royals));
        if (const Bitboard riders = men & position.diagonals() & pseudo().bishop[target]) {
            found |= bishop(target, occupied) & riders;
        }
        if (const Bitboard riders = men & position.straights() & pseudo().rook[target]) {
            found |= rook(target, occupied) & riders;
        }
        if constexpr (Fairies) found |= fairy_attackers(position, side, men, target, occupied);
        return found;
    }

    /// Whether the side to move is in check.
    [[nodiscard]] bool in_check(const BitPosition& position) const {
        return attackers(position, opponent(position.turn), position.theirs, position.our_king(),
                         position.occupied()) != 0;
    }

    /// Whether the other side is in check, so that the move that led here was illegal.
    [[nodiscard]] bool left_in_check(const BitPosition& position) const {
        return attackers(position, position.turn, position.ours, position.their_king(),
                         position.occupied()) != 0;
    }

    /// Whether the king of the side to move would be in check on the square.
    [[nodiscard]] bool is_attacked_for_king(const BitPosition& position, int square) const {
        const Bitboard occupied = (position.occupied() ^ (position.royals & position.ours));
        return attackers(position, opponent(position.turn), position.theirs & ~bit(square), square,
                         occupied | bit(square)) != 0;
    }

    /// Whether the king is in check after a plain move of another man.
    [[nodiscard, gnu::noinline]] bool exposes_king(const BitPosition& position, int from,
                                                   int to) const {
        return attackers(position, opponent(position.turn), position.theirs & ~bit(to),
                         position.our_king(), (position.occupied() ^ bit(from)) | bit(to)) != 0;
    }

    [[nodiscard, gnu::always_inline]] CheckInfo check_info(const BitPosition& position) const {
        CheckInfo found{position.our_king()};
        found.checkers =
            position.theirs &
            ((pseudo().pawn_sources[opponent(position.turn)][found.king] & position.pawns()) |
             (pseudo().knight[found.king] & position.knights()));
        if (found.checkers != 0) found.parries = several(found.checkers) ? 0 : found.checkers;
        const Bitboard diagonals =
            position.theirs & position.diagonals() & pseudo().bishop[found.king];
        const Bitboard straights =
            position.theirs & position.straights() & pseudo().rook[found.king];
        if constexpr (Geometry::is_flat) {
            find_checks_on_straight_lines(position, diagonals | straights, found);
        } else {
            if (diagonals != 0)
                find_checks_on_joined_lines<BitMan::bishop>(position, diagonals, found);
            if (straights != 0)
                find_checks_on_joined_lines<BitMan::rook>(position, straights, found);
        }
        if constexpr (Fairies) find_fairy_checks(position, found);
        return found;
    }

    /// Those of the targets to which a man other than the king may go.
    [[nodiscard, gnu::always_inline]] Bitboard safe_targets(const BitPosition& position,
                                                            const CheckInfo& check_info, int from,
                                                            Bitboard targets) const {
        targets &= check_info.parries;
        if constexpr (Geometry::is_flat) {
            if (has(check_info.pinned, from)) targets &= Geometry::line(check_info.king, from);
        }
        if constexpr (!is_orthodox) {
            const Bitboard doubtful =
                targets & (check_info.zone | all_if(has(check_info.unverified, from)));
            for (const int to : Squares(doubtful)) {
                if (exposes_king(position, from, to)) targets ^= bit(to);
            }
        }
        return targets;
    }

private:
    [[nodiscard]] Bitboard fairy_attackers(const BitPosition& position, Side side, Bitboard men,
                                           int target, Bitboard occupied) const {
        Bitboard found = 0;
        for (const int from : Squares(men & position.fairies())) {
            const FairyTables& tables = fairy(side, position.fairy_at(from));
            if (has(tables.sources[target], from) &&
                has(tables.captures.from(from, occupied), target)) {
                found |= bit(from);
            }
        }
        return found;
    }

    static void find_checks_on_straight_lines(const BitPosition& position, Bitboard riders,
                                              CheckInfo& found) {
        for (const int rider : Squares(riders)) {
            const Bitboard line = Geometry::between(found.king, rider);
            const Bitboard shields = line & position.occupied();
            if (shields == 0) {
                found.checkers |= bit(rider);
                found.parries &= line | bit(rider);
            }
            found.pinned |= shields & position.ours & all_if(!several(shields));
        }
    }

    /// Two squares may be joined by several lines, so moves that touch such a line are tested
    /// singly.
    template <BitMan Rider>
    void find_checks_on_joined_lines(const BitPosition& position, Bitboard riders,
                                     CheckInfo& found) const {
        const auto seen_from = [&](int square, Bitboard occupied) {
            return attacks(Side::white, Rider, square, occupied);
        };
        const Bitboard occupied = position.occupied();
        const Bitboard seen = seen_from(found.king, occupied);
        for (const int rider : Squares(seen & riders)) {
            found.checkers |= bit(rider);
            found.parries &= bit(rider) | (seen & seen_from(rider, occupied));
            found.unverified = all_squares;
        }
        const Bitboard shields = seen & position.ours;
        if ((seen_from(found.king, occupied & ~shields) & riders) == 0) return;
        for (const int shield : Squares(shields)) {
            if ((seen_from(found.king, occupied ^ bit(shield)) & riders) != 0) {
                found.unverified |= bit(shield);
            }
        }
    }

    /// Whether a fairy man gives check changes only if it is captured or a square of its zone
    /// changes.
    void find_fairy_checks(const BitPosition& position, CheckInfo& found) const {
        // They may jump along the line of the pin.
        found.unverified |= found.pinned & position.fairies();
        for (const int from : Squares(position.theirs & position.fairies())) {
            const FairyTables& tables = fairy(opponent(position.turn), position.fairy_at(from));
            if (!has(tables.sources[found.king], from)) continue;
            const Bitboard zone = tables.zones[found.king][from];
            found.unverified |= zone;
            if (tables.needs_hurdle) found.zone |= zone;
            if (!has(tables.captures.from(from, position.occupied()), found.king)) continue;
            found.checkers |= bit(from);
            found.unverified = all_squares;
            const bool hurdle_may_leave = tables.needs_hurdle && (zone & position.ours) != 0;
            if (!hurdle_may_leave) found.parries &= zone | bit(from);
        }
    }

    const BitRules* rules_;
};

}  // namespace dawson::bits
