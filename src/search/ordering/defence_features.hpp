#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "search/ordering/attack_survey.hpp"
#include "search/ordering/board_distances.hpp"

namespace dawson::bits {

/// Small numbers that describe the defences of a position in a direct mate, for a network. The
/// attacks of all men are found once, so that no move is played. The numbers are estimates, which
/// only order moves. They count attacks and steps, and so mean the same on every board. A fairy man
/// counts as a knight, and conditions are ignored; `MoveGen` is one without them.
///
/// They go to a sink, as `add(Feature, value)`. A feature that is not added is 0.
template <class MoveGen>
class DefenceFeatures {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    /// The first name of each group; the functions that add them say what the rest are.
    enum Feature : std::uint8_t {
        check = 0,
        quiet = 15,
        departure = 20,
        capture = 22,
        promotion = 31,
        king_step = 33,
        other_step = 39,
        context = 49,
    };

    /// Whether each side has a royal man of its own.
    static bool can_describe(const Position& position) {
        return several(position.royals) && (position.royals & MoveGen::neutrals(position)) == 0;
    }

    /// It keeps the references. The defender is to move.
    [[gnu::noinline]] DefenceFeatures(const MoveGen& movegen, const BoardDistances<Mask>& distances,
                                      const Position& position)
        : movegen_(movegen),
          distances_(distances),
          position_(position),
          king_(position.our_king()),
          target_(position.their_king()),
          own_(Survey::of(movegen, position, position.turn, reach_)),
          other_(Survey::of(movegen, position, opponent(position.turn), reach_)),
          open_(~position.ours & ~other_.once),
          safe_checks_(own_.checking & open_),
          flights_(count(pseudo().king[king_] & open_)),
          room_(count(movegen.around(pseudo().king[king_] & open_) & open_)) {
        const Mask aligned = (position.diagonals() & pseudo().bishop[target_]) |
                             (position.straights() & pseudo().rook[target_]);
        for (const int rider : Squares(aligned & position.ours)) {
            const Mask men = between(rider, target_) & position.occupied();
            if (!several(men)) discoverers_ |= men;
        }
        for (const int rider :
             Squares(position.theirs & (position.diagonals() | position.straights()))) {
            for (const int to : Squares(reach_[rider] & pseudo().king[king_]))
                lines_to_field_ |= between(rider, to);
        }
    }

    /// Whether the move is no check, capture, promotion or move of the king, as far as one look
    /// tells.
    [[nodiscard]] bool is_quiet(BitMove move) const {
        return move.type == BitMoveType::plain && move.man != BitMan::king &&
               !has(position_.theirs | checks_of(move.man), move.to) &&
               !has(discoverers_, move.from);
    }
    [[nodiscard]] bool has_safe_check() const { return safe_checks_ != 0; }

    /// What all moves share. The attacker has `turns` left.
    template <class Sink>
    [[gnu::always_inline]] void describe_position(int turns, Sink& sink) const {
        const Mask queens = position_.diagonals() & position_.straights();
        const Mask promoting = pseudo().far_end[position_.turn] & own_.steps;
        add(sink, context, 8 * std::min(turns, 7) - 32, 2 * flights_, room_, other_.mobility / 4,
            own_.mobility / 4, 8 * count(queens & position_.theirs),
            8 * count(queens & position_.ours),
            4 * count(position_.straights() & ~queens & position_.ours), 2 * other_.officers,
            2 * own_.officers, 2 * count(safe_checks_),
            2 * count(other_.checking & ~own_.once & ~position_.theirs),
            2 * count(pseudo().king[target_] & ~position_.theirs & ~own_.once),
            flag(has(other_.once, king_)), 4 * count(promoting));
    }

    template <class Sink>
    [[gnu::always_inline]] void describe(BitMove move, Sink& sink) const {
        const Arrival man = arrival(move);
        const bool discovers = has(discoverers_, move.from) &&
                               !has(between(move.from, target_), move.to) &&
                               !has(between(move.to, target_), move.from);
        const int other_checks = std::min(count(safe_checks_ & ~man.old), 3);
        if (discovers || has(man.reach, target_)) {
            describe_check(man, discovers, other_checks, sink);
        } else {
            const int next = std::min(count(man.reach & man.checks & open_), 3);
            add(sink, quiet, man.is_taken && !man.is_defended ? man.worth : 0, flag(man.is_taken),
                man.is_taken ? 0 : 3 * next, dearest(man.reach & ~man.old),
                flag(next > 0 && other_checks == 0));
        }
        const bool gives_up_checks = (man.old & man.checks & open_) != 0;
        add(sink, departure, has(other_.once, move.from) && !man.is_taken ? man.worth : 0,
            flag(gives_up_checks && other_checks == 0));
        if (has(position_.theirs, move.to)) describe_capture(move.to, sink);
        if (move.type == BitMoveType::promotion)
            add(sink, promotion + (move.man == BitMan::queen ? 0 : 1), flag(true));
        if (man.kind == Orthodox::king) {
            describe_king_step(move, sink);
        } else {
            describe_other_step(move, man, sink);
        }
    }

private:
    using Survey = AttackSurvey<MoveGen>;

    /// A man on its new square.
    struct Arrival {
        Orthodox::Kind kind;
        int square;
        int worth;
        Mask old;     ///< What it attacked before.
        Mask reach;   ///< What it attacks now.
        Mask others;  ///< What the rest of its side attacks.
        Mask checks;  ///< From where it would check.
        bool is_defended;
        bool is_taken;  ///< Whether it can be.
    };

    [[nodiscard]] const BasicPseudoAttacks<Mask>& pseudo() const { return movegen_.pseudo(); }
    static int flag(bool value) { return value ? 8 : 0; }
    static Orthodox::Kind kind_of(BitMan man) {
        return MoveGen::has_fairies && is_fairy(man) ? Orthodox::knight : Orthodox::kind_of(man);
    }
    [[nodiscard]] int distance(int from, int king) const { return distances_.between(king, from); }
    [[nodiscard]] Mask checks_of(BitMan man) const {
        if (MoveGen::has_fairies && is_fairy(man))
            return movegen_.sources(position_.turn, man, target_);
        return own_.checks[Orthodox::kind_of(man)];
    }

    /// On a board with seams, the squares of all lines that join the two.
    [[nodiscard]] Mask between(int from, int to) const {
        if constexpr (MoveGen::is_flat) return FlatGeometry::between(from, to);
        if (has(pseudo().rook[from], to))
            return movegen_.rook(from, bit<Mask>(to)) & movegen_.rook(to, bit<Mask>(from));
        if (!has(pseudo().bishop[from], to)) return 0;
        return movegen_.bishop(from, bit<Mask>(to)) & movegen_.bishop(to, bit<Mask>(from));
    }

    /// Adds features that follow each other.
    template <class Sink, class... Values>
    [[gnu::always_inline]] static void add(Sink& sink, std::size_t feature, Values... values) {
        (sink.add(feature++, values), ...);
    }

    /// The best of the attacker's men on these squares.
    [[nodiscard]] int dearest(Mask squares) const {
        const Mask men = squares & position_.theirs;
        if ((men & position_.straights()) != 0) return 8;
        return (men &
                (position_.diagonals() | position_.knights() | MoveGen::fairies(position_))) != 0
                   ? 5
                   : 0;
    }

    [[nodiscard, gnu::always_inline]] Arrival arrival(BitMove move) const {
        static constexpr std::array worths{0, 4, 4, 8, 12, 1};
        const Orthodox::Kind kind = kind_of(move.man);
        const Mask occupied = position_.occupied() & ~bit<Mask>(move.from) & ~bit<Mask>(target_);
        const Mask old = reach_[move.from];
        const Mask reach = movegen_.attacks(position_.turn, move.man, move.to, occupied);
        const Mask others = own_.twice | (own_.once & ~old);
        const Mask taken = other_.without_king | (other_.once & ~others);
        return {kind,
                move.to,
                worths[kind],
                old,
                reach,
                others,
                checks_of(move.man),
                has(others, move.to),
                has(taken, move.to)};
    }

    template <class Sink>
    [[gnu::always_inline]] void describe_check(const Arrival& man, bool discovers, int other_checks,
                                               Sink& sink) const {
        static constexpr std::array logarithms{-8, 0,  4,  6,  8,  9,  10, 11,
                                               12, 13, 13, 14, 14, 15, 15, 16};
        const Mask ring = pseudo().king[target_];
        const int flights =
            count(ring & ~(position_.theirs | man.others | man.reach | bit<Mask>(man.square)));
        const Mask line = between(man.square, target_);
        const bool is_direct = has(man.reach, target_);
        const bool is_taken = is_direct && man.is_taken;
        const int blocks =
            is_direct ? count(line & other_.movers) + count(line & other_.two_movers) : 1;
        const int replies =
            flights + blocks + (is_taken ? 1 + count(other_.twice & bit<Mask>(man.square)) : 0);
        add(sink, check, flag(true), logarithms[std::min(replies, 15)], flag(replies == 0),
            2 * flights, flag(is_taken), is_taken && !man.is_defended ? man.worth : 0,
            flag(is_taken && man.is_defended), 3 * other_checks, is_taken ? 0 : man.worth,
            flag(flights_ == 0), flag(discovers), flag(is_taken && other_checks == 0),
            flag(!is_taken && has(ring, man.square)), dearest(man.reach),
            is_taken && man.is_defended ? man.worth : 0);
    }

    /// The victim's kind, its share of the attacker's moves, and its guards near our king.
    template <class Sink>
    [[gnu::always_inline]] void describe_capture(int square, Sink& sink) const {
        const Orthodox::Kind victim = kind_of(MoveGen::man_at(position_, square));
        const bool is_pawn = victim == Orthodox::white_pawn;
        const Mask seventh =
            movegen_.ahead(position_.turn, pseudo().far_end[opponent(position_.turn)]);
        add(sink, capture + (victim - Orthodox::knight), flag(true));
        add(sink, capture + 5,
            24 * count(reach_[square] & ~position_.theirs) / (other_.mobility + 4),
            count(reach_[square] & movegen_.around(pseudo().king[king_])),
            flag(is_pawn && has(seventh, square)), flag(!is_pawn && other_.officers <= 2));
    }

    /// How the king's freedom and its place change.
    template <class Sink>
    [[gnu::always_inline]] void describe_king_step(BitMove move, Sink& sink) const {
        const Mask open = open_ | (bit<Mask>(king_) & ~other_.once);
        const Mask flights = pseudo().king[move.to] & open;
        add(sink, king_step, flag(true), 2 * (count(flights) - flights_),
            flag(flights_ == 0) - flag(flights == 0) +
                (flag(flights_ < 2) - flag(!several(flights))) / 2,
            count(movegen_.around(flights) & open) - room_,
            4 * (distances_.centrality(move.to) - distances_.centrality(king_)),
            4 * (std::min(distance(move.to, target_), 5) - std::min(distance(king_, target_), 5)));
    }

    /// What the move does for our king, for the man's mobility and for a promotion.
    template <class Sink>
    [[gnu::always_inline]] void describe_other_step(BitMove move, const Arrival& man,
                                                    Sink& sink) const {
        const Mask free = pseudo().king[king_] & ~other_.once;
        const int freed = flag(has(free, move.from)) - flag(has(free, move.to));
        const Mask threats = other_.checking & ~position_.theirs & ~man.others;
        const Mask last = pseudo().far_end[position_.turn];
        const Mask seventh = movegen_.ahead(opponent(position_.turn), last) &
                             all_if<Mask>(man.kind == Orthodox::white_pawn);
        const Mask sixth = movegen_.ahead(opponent(position_.turn), seventh);
        add(sink, other_step, freed, flights_ < 2 ? freed : 0,
            2 * (count(threats & man.reach) - count(threats & man.old)),
            (count(man.reach & ~position_.ours) - count(man.old & ~position_.ours)) / 2,
            flag(has(lines_to_field_, move.to)),
            2 * (distance(move.to, target_) - distance(move.from, target_)),
            flag(has(seventh, move.to)) + (has(sixth, move.to) ? 3 : 0));
    }

    const MoveGen& movegen_;
    const BoardDistances<Mask>& distances_;
    const Position& position_;
    int king_;
    int target_;                       // The attacker's king.
    typename Survey::BySquare reach_;  // What the man on each square attacks.
    Survey own_;
    Survey other_;
    Mask open_;  // Where a man of ours could stand and not be attacked.
    Mask safe_checks_;
    Mask discoverers_ = 0;
    Mask lines_to_field_ = 0;  // Between the attacker's riders and our king's neighbours.
    int flights_;
    int room_;
};

}  // namespace dawson::bits
