#include "search/selfmate/mating_distance.hpp"

#include <array>
#include <utility>

#include "search/selfmate/lines.hpp"

namespace dawson::bits {
namespace {

/// The work of `is_too_far_from_mate`.
class MatingDistance {
public:
    /// By then a pawn has become a knight, and come back.
    static constexpr int most_turns = 8;

    MatingDistance(const BitPosition& position, int turns)
        : position_(position),
          turns_(turns),
          side_(opponent(position.turn)),
          men_(position.ours & ~position.royals) {
        const Bitboard pawns = men_ & position.pawns();
        in_one_ = steps(position.turn, pawns) | FlatGeometry::pawn_attacks(position.turn, pawns);
        for (const int from : Squares(men_ ^ pawns))
            in_one_ |= officer_footprint(position, from, from);
        our_king_[0] = position.ours & position.royals;
        their_king_[0] = position.theirs & position.royals;
        for (int moves = 1; moves <= turns; ++moves) {
            our_king_[moves] = our_king_[moves - 1] | FlatGeometry::around(our_king_[moves - 1]);
            their_king_[moves] =
                their_king_[moves - 1] | FlatGeometry::around(their_king_[moves - 1]);
        }
    }

    bool may_be_mated() {
        const Bitboard men = position_.theirs & ~position_.royals;
        ByMoves once{};
        ByMoves twice{};
        for (const int from : Squares(men)) {
            const ByMoves own = guards_of(from);
            for (int moves = 0; moves < turns_; ++moves) {
                twice[moves] |= once[moves] & own[moves];
                once[moves] |= own[moves];
            }
        }
        for (const int from : Squares(men)) {
            const ByMoves own = guards_of(from);
            for (int moves = 0; moves < turns_; ++moves)
                other_guards_[moves] = twice[moves] | (once[moves] & ~own[moves]);
            if (may_mate(from)) return true;
        }
        return false;
    }

private:
    using ByMoves = std::array<Bitboard, most_turns + 1>;

    /// Where one man of theirs could stand, as a pawn and as a knight.
    struct Stops {
        Bitboard pawn = 0;
        Bitboard knight = 0;
    };

    static const PseudoAttacks& pseudo() { return FlatGeometry::pseudo(); }

    static Bitboard steps(Side side, Bitboard pawns) {
        const Bitboard long_steppers = pawns & pseudo().long_steppers[side];
        return FlatGeometry::ahead(
            side, (pawns & pseudo().steppers[side]) | FlatGeometry::ahead(side, long_steppers));
    }

    static Bitboard leaps(Bitboard knights) {
        Bitboard squares = 0;
        for (const int from : Squares(knights)) squares |= pseudo().knight[from];
        return squares;
    }

    [[nodiscard]] Stops start(int from) const {
        return {bit(from) & position_.pawns(), bit(from) & position_.knights()};
    }

    /// After one more move, which may also be a pawn's capture on one of the `captures`.
    [[nodiscard]] Stops moved(const Stops& stops, Bitboard captures) const {
        const Bitboard pawn = steps(side_, stops.pawn) | captures;
        const Bitboard promoted = pawn & pseudo().far_end[side_];
        return {pawn ^ promoted, leaps(stops.knight) | promoted};
    }

    /// What the man could guard within so many moves.
    [[nodiscard]] ByMoves guards_of(int from) const {
        ByMoves guards;
        Bitboard all = 0;
        Stops stops = start(from);
        for (int moves = 0; moves < turns_; ++moves) {
            const Bitboard captures = FlatGeometry::pawn_attacks(side_, stops.pawn);
            guards[moves] = all |= captures | leaps(stops.knight);
            stops = moved(stops, captures);
        }
        return guards;
    }

    [[nodiscard]] bool may_mate(int from) const {
        // By the moves that we spend on its victims.
        std::array<Stops, most_turns + 1> stops{start(from)};
        for (int spare = turns_ - 1; spare >= 0; --spare) {
            Bitboard for_one = 0;
            Bitboard for_two = 0;
            Stops cheaper;
            for (int spent = 0; spent <= turns_; ++spent) {
                const Bitboard attacks = FlatGeometry::pawn_attacks(side_, stops[spent].pawn);
                Stops& now = stops[spent];
                now = moved(now, (attacks & men_) | (for_one & in_one_) | for_two);
                for_two = std::exchange(for_one, attacks);
                now = {now.pawn & ~cheaper.pawn, now.knight & ~cheaper.knight};
                cheaper = {cheaper.pawn | now.pawn, cheaper.knight | now.knight};
                if (may_mate_from(now.pawn, pseudo().pawn_captures[side_], spare, turns_ - spent) ||
                    may_mate_from(now.knight, pseudo().knight, spare, turns_ - spent)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// They have `spare` moves for their other men, and we have `moves`.
    [[nodiscard]] bool may_mate_from(Bitboard squares, const SquareMap& attacks, int spare,
                                     int moves) const {
        for (const int checker : Squares(squares)) {
            for (const int king : Squares(attacks[checker] & our_king_[moves])) {
                int walk = 0;
                while (!has(our_king_[walk], king)) ++walk;
                if (may_close(king, checker, pseudo().king[king] & ~attacks[checker], spare,
                              moves - walk)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Whether the flights of our king on its square could all be guarded or blocked.
    [[nodiscard]] bool may_close(int king, int checker, Bitboard flights, int spare,
                                 int moves) const {
        flights &= ~men_ | bit(checker);
        const auto may_block = [&](Bitboard open) {
            return !has(open, checker) && count(open) + count(open & ~in_one_) <= moves;
        };
        if (may_block(flights & ~other_guards_[spare])) return true;
        // A king guards three flights at most.
        if (count(flights & ~other_guards_[spare]) > moves + 3) return false;
        Bitboard posts = FlatGeometry::around(flights) & ~pseudo().king[king] & ~bit(king);
        for (int walk = 0; walk <= spare; posts &= ~their_king_[walk++]) {
            for (const int post : Squares(posts & their_king_[walk])) {
                if (may_block(flights & ~pseudo().king[post] & ~other_guards_[spare - walk]))
                    return true;
            }
        }
        return false;
    }

    const BitPosition& position_;
    int turns_;
    Side side_;        // The side that must mate.
    Bitboard men_;     // Ours, without the king.
    Bitboard in_one_;  // Where one of those could be after a move.
    ByMoves our_king_;
    ByMoves their_king_;
    ByMoves other_guards_;  // Of their men but the king and the checker.
};

}  // namespace

bool is_too_far_from_mate(const BitPosition& position, int turns) {
    return has_mating_distance(position, position.theirs) && turns <= MatingDistance::most_turns &&
           !MatingDistance(position, turns).may_be_mated();
}

}  // namespace dawson::bits
