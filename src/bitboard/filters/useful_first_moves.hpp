#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "bitboard/filters/check_captors.hpp"
#include "bitboard/filters/mate_in_one_filter.hpp"
#include "bitboard/position/rebirth_tables.hpp"

namespace dawson::bits {

/// Works out which first moves could lead to a mate or selfmate in two against one fixed defence.
/// It is given the position as if we had passed and that defence had been played, and asks what a
/// first move must have added.
///
/// The two moves together must guard every unguarded square round the king, and one of them must
/// attack the "pivot": the king itself if a check is needed, else one of those squares. So a first
/// move that neither captures nor promotes is of use only if
///
/// - it attacks the king or the pivot; or
/// - it supplies all that is lacking in a second move, by another man, that attacks the pivot,
///   counting the guards that both men give up; or
/// - its man can go on to a square from which it does everything.
///
/// Guards are those of `MateInOneFilter`, which already count every line that a move could open.
/// Neither the king nor the pivot may have one, and castling must be out of the question.
///
/// Under some conditions a capture may bring back its victim on any empty square. Then it may parry
/// a check from anywhere and fill one flight, and a square with one of our men is no sure flight.
/// `RebirthTables` says where that cannot happen.
template <class MoveGen>
class UsefulFirstMoves {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    /// With `must_mate`, the check must also be one that cannot be answered by capturing. Without
    /// `plain_checks`, an attack need not be a check, and so the kings may meet.
    UsefulFirstMoves(const MoveGen& movegen, const Position& position,
                     const MateInOneFilter<MoveGen>& filter, int pivot, bool must_mate,
                     const RebirthTables<Mask>* rebirths, bool plain_checks)
        : movegen_(movegen),
          position_(position),
          filter_(filter),
          side_(position.turn),
          king_(position.their_king()),
          pivot_(pivot),
          rebirths_(rebirths),
          must_mate_(must_mate),
          has_plain_checks_(plain_checks),
          ring_(movegen.pseudo().king[king_] & ~bit<Mask>(king_)),
          captors_(movegen, position, has_rebirths() ? rebirths : nullptr) {
        if (has_rebirths())
            ring_ &= ~position.ours | rebirths->harmless_among(position, ring_ & position.ours);
        useful_ = checks_ = guarding_squares(king_);
        if (must_mate && has_plain_checks()) captors_.find(checks_.queen);
        if (pivot != king_) useful_.add(guarding_squares(pivot));
    }

    /// If the defence checks, the second move must parry, unless the first has moved our king or
    /// blocked the line beforehand. It must be called before second moves are added.
    void account_for_check() {
        const CheckInfo<Mask> check_info = movegen_.check_info(position_);
        if (check_info.checkers == 0 || several(check_info.checkers) ||
            (check_info.checkers & (MoveGen::fairies(position_) | MoveGen::neutrals(position_))) !=
                0) {
            return;
        }
        parries_ = check_line_ = check_info.parries;
        useful_.add(SquaresByKind::all(parries_));
        for (const int victim : Squares(has_rebirths() ? victims() : Mask{})) {
            if ((added_squares(~Mask{}, victim) & check_line_) != 0) parries_ |= bit<Mask>(victim);
        }
        free_men_ |= bit<Mask>(check_info.king);
    }

    /// Says where a first move may go. It must be called for all before second moves are added.
    void add_first_moves(Mask targets) { first_targets_ |= targets; }

    /// Accounts for the second moves of one man. It must be called for each.
    void add_second_moves(BitMan man, int from) {
        const Mask guard = filter_.guard(man, from);
        guards_[from] = guard;
        guarded_thrice_ |= guarded_twice_ & guard;
        guarded_twice_ |= guarded_once_ & guard;
        guarded_once_ |= guard;
        if (pivot_ == king_ && never_checks(man)) return;
        if (must_mate_) add_screens(man, from, guard);
        const Mask targets =
            later_targets(man, from, guard) & (man == BitMan::king ? ~Mask{} : parries_);
        const Mask promoting =
            man == BitMan::pawn ? targets & movegen_.rules().promotion_squares[side_] : 0;
        if (promoting != 0) {
            for (const BitMan officer : movegen_.rules().promotions[side_])
                add_arrivals(officer, from, promoting, guard, unguarded_without(man, guard));
        }
        add_arrivals(man, from, targets ^ promoting, guard, unguarded_without(man, guard));
    }

    /// The same for second moves of our king that need not check. False if no first move can then
    /// be ruled out.
    bool add_quiet_king_moves() {
        const Mask steps = movegen_.pseudo().king[position_.our_king()];
        const Mask needed = filter_.open() & ~movegen_.king_attacks(steps);
        useful_.add(covering_squares(needed));
        return needed != 0;
    }

    /// Once all second moves are added: those of the man's targets that may be useful as a first
    /// move.
    [[nodiscard]] Mask useful(BitMan man, int from, Mask targets) const {
        if (has(free_men_, from)) return targets;
        Mask kept = targets & useful_.of(man);
        if (kept != targets) kept |= targets & intermediate_squares(man, from, targets);
        return kept == targets ? kept : kept | helping_squares(man, from, targets ^ kept);
    }

    /// Those of the man's captures that `useful` may judge as if they were quiet moves. The captor
    /// takes the place of a victim that screens nothing of the king's field, so no line to it
    /// opens. A rebirth must not bear on that field, or on the defence's `way` or check, or offer a
    /// capture.
    [[nodiscard]] Mask plain_captures(BitMan man, int from, Mask captures, Mask way) const {
        if (!must_mate_ || captures == 0) return 0;
        // If the defence has closed the line to a victim, it is not known to be no screen.
        captures &= filter_.blockers() & ~screens_ & (guards_[from] | ~guarded_once_);
        if (!has_rebirths()) return captures;
        if (!rebirths_->victims_rest || man == BitMan::pawn) return 0;
        const Mask touchy = (movegen_.pseudo().king[king_] |
                             movegen_.pawn_attacks(side_, position_.ours & position_.pawns())) &
                            ~filter_.blockers();
        for (const int victim : Squares(captures)) {
            if ((added_squares(bit<Mask>(from), victim) & (touchy | way | check_line_)) != 0)
                captures ^= bit<Mask>(victim);
        }
        return captures;
    }

private:
    /// A set of squares for each kind of man. The fairy men share one.
    struct SquaresByKind {
        Mask king, pawn, knight, bishop, rook, queen, fairy;

        static SquaresByKind all(Mask squares) {
            return {squares, squares, squares, squares, squares, squares, squares};
        }
        void add(const SquaresByKind& more, Mask within = ~Mask{}) {
            king |= more.king & within;
            pawn |= more.pawn & within;
            knight |= more.knight & within;
            bishop |= more.bishop & within;
            rook |= more.rook & within;
            queen |= more.queen & within;
            fairy |= more.fairy & within;
        }
        [[nodiscard]] Mask of(BitMan man) const {
            switch (man) {
                case BitMan::king: return king;
                case BitMan::pawn: return pawn;
                case BitMan::knight: return knight;
                case BitMan::bishop: return bishop;
                case BitMan::rook: return rook;
                case BitMan::queen: return queen;
                default: return fairy;
            }
        }
    };

    /// A second move that attacks the pivot.
    struct Arrival {
        Mask old_guard;
        Mask uncovered;  ///< The flights that it leaves to other men.
        Mask added;      ///< Where a rebirth could fill one of them.
        Mask movers;     ///< The men that may make the first move,
        Mask within;     ///< and where they may go.
    };

    static constexpr std::size_t most_arrivals = 24;

    [[nodiscard]] bool has_rebirths() const { return MoveGen::has_any_men && rebirths_ != nullptr; }
    [[nodiscard]] bool has_plain_checks() const {
        return !MoveGen::has_any_men || has_plain_checks_;
    }
    [[nodiscard]] bool never_checks(BitMan man) const {
        return man == BitMan::king && has_plain_checks();
    }
    /// The men that a move of ours may capture.
    [[nodiscard]] Mask victims() const { return filter_.blockers() | MoveGen::neutrals(position_); }
    /// The square, if this man of ours may close that flight by standing there.
    [[nodiscard]] Mask closing(BitMan man, int square) const {
        return has_rebirths() ? bit<Mask>(square) & ~rebirths_->harmless[side_][row_of(man)] : 0;
    }

    /// Adds their men whose absence could let this man of ours reach more of the king's field. A
    /// man that only its captor attacks opens no line of an orthodox rider.
    void add_screens(BitMan man, int from, Mask guard) {
        const Mask field = movegen_.pseudo().king[king_] | bit<Mask>(king_);
        if (MoveGen::has_fairies && is_fairy(man)) {
            const FairyTables<Mask>& tables = movegen_.fairy(side_, man);
            for (const int square : Squares(field & tables.footprint[from] & ~guard))
                screens_ |= tables.zones[square][from];
            return;
        }
        const Mask victims = guard & filter_.blockers() & filter_.guarded_twice();
        if (man >= BitMan::bishop && victims != 0 &&
            (movegen_.attacks(side_, man, from, filter_.blockers() ^ victims) & ~guard & field) !=
                0)
            screens_ |= victims;
    }

    /// The king's neighbours, occupied ones too, that are unguarded once the man has left.
    [[nodiscard]] Mask unguarded_without(BitMan man, Mask guard) const {
        return ring_ & ~filter_.guarded_twice() &
               ((man == BitMan::pawn ? 0 : guard) | ~filter_.guarded_once());
    }

    /// A superset of the squares from which the man would guard the pivot.
    [[nodiscard]] Mask attacking_pivot(BitMan man) const {
        const bool is_known = pivot_ == king_ && man >= BitMan::bishop && man <= BitMan::queen;
        return is_known ? checks_.of(man) : movegen_.sources(side_, man, pivot_);
    }

    /// Those of the squares `found` from which the man could attack all the others.
    [[nodiscard]] Mask covering_squares(BitMan man, Mask squares, Mask found = ~Mask{}) const {
        for (const int square : Squares(squares)) {
            found &= filter_.apart_from(square, movegen_.sources(side_, man, square)) |
                     closing(man, square);
            if (found == 0) break;
        }
        return found;
    }

    /// For each kind, the squares from which it could attack all of these.
    [[nodiscard]] SquaresByKind covering_squares(Mask squares) const {
        const auto& pseudo = movegen_.pseudo();
        SquaresByKind found = SquaresByKind::all(~Mask{});
        for (const int square : Squares(squares)) {
            found.king &= pseudo.king[square] | closing(BitMan::king, square);
            found.pawn &= pseudo.pawn_sources[side_][square] | closing(BitMan::pawn, square);
            found.knight &= pseudo.knight[square] | closing(BitMan::knight, square);
            const Mask diagonal = filter_.apart_from(square, pseudo.bishop[square]);
            const Mask orthogonal = filter_.apart_from(square, pseudo.rook[square]);
            found.bishop &= diagonal | closing(BitMan::bishop, square);
            found.rook &= orthogonal | closing(BitMan::rook, square);
            found.queen &= diagonal | orthogonal | closing(BitMan::queen, square);
        }
        found.fairy = 0;
        for (const int from : Squares(position_.ours & MoveGen::fairies(position_))) {
            found.fairy |= covering_squares(position_.fairy_at(from), squares);
        }
        return found;
    }

    /// For each kind, the squares from which it would guard this one.
    [[nodiscard]] SquaresByKind guarding_squares(int square) const {
        SquaresByKind found = covering_squares(bit<Mask>(square));
        found.bishop = movegen_.bishop(square, filter_.blockers());
        found.rook = movegen_.rook(square, filter_.blockers());
        found.queen = found.bishop | found.rook;
        return found;
    }

    /// Where the man could go after any quiet move of another.
    [[nodiscard]] Mask later_targets(BitMan man, int from, Mask guard) const {
        if (MoveGen::has_fairies && is_fairy(man))
            return movegen_.fairy(side_, man).range[from] | bit<Mask>(from);
        if (man != BitMan::pawn) return guard;
        return (guard & victims()) | movegen_.steps(side_, from, ~filter_.blockers());
    }

    /// Our men that stand in the way of the move, or of its attack on the pivot.
    [[nodiscard]] Mask obstacles(BitMan man, int from, int to) const {
        Mask way = bit<Mask>(to) & ~MoveGen::neutrals(position_);
        if constexpr (MoveGen::is_flat) {
            if (!is_fairy(man) && !has(MoveGen::fairies(position_), from)) {
                way |= MoveGen::between(from, to) | MoveGen::between(to, pivot_);
            }
        }
        return way & position_.ours & ~bit<Mask>(from);
    }

    void add_arrivals(BitMan man, int from, Mask targets, Mask old_guard, Mask unguarded) {
        for (const int to : Squares(targets & attacking_pivot(man) & ~bit<Mask>(king_))) {
            const Mask guard = filter_.guard(man, to);
            const Mask in_the_way = obstacles(man, from, to);
            if (!has(guard, pivot_) || several(in_the_way)) continue;
            const Mask added = added_squares(bit<Mask>(from), to);
            const Mask uncovered =
                ring_ & ~guard & (~filter_.blockers() | bit<Mask>(to)) & ~closing(man, to);
            Mask within = covered_by_some_kind(uncovered & unguarded & ~added);
            if (within != 0 && captors_.can_take(man, to, added)) within &= captors_.spoilers(to);
            if (within == 0) continue;
            if (arrival_count_ == most_arrivals) {
                useful_.add(SquaresByKind::all(within));
            } else {
                const Mask movers = in_the_way != 0 ? in_the_way : ~bit<Mask>(from);
                arrivals_[arrival_count_++] = {old_guard, uncovered, added, movers, within};
            }
        }
    }

    /// A superset of the first moves' targets from which any one man could attack all the squares.
    [[nodiscard]] Mask covered_by_some_kind(Mask squares) const {
        const auto& pseudo = movegen_.pseudo();
        Mask by_knight = first_targets_;
        Mask by_others = first_targets_;
        for (const int square : Squares(squares)) {
            const Mask closed = bit<Mask>(square) & all_if<Mask>(has_rebirths());
            const Mask steps =
                MoveGen::is_flat ? 0 : pseudo.king[square] | pseudo.pawn_sources[side_][square];
            by_knight &= pseudo.knight[square] | closed;
            by_others &=
                filter_.apart_from(square, pseudo.bishop[square] | pseudo.rook[square] | steps) |
                closed;
        }
        Mask found = by_knight | by_others;
        for (const int from : Squares(position_.ours & MoveGen::fairies(position_)))
            found |= covering_squares(position_.fairy_at(from), squares, first_targets_);
        return found;
    }

    /// Those of the targets on which the man supplies all that some second move lacks.
    [[nodiscard]] Mask helping_squares(BitMan man, int from, Mask targets) const {
        const Mask own = guards_[from];
        Mask found = 0;
        for (const Arrival& second : std::span(arrivals_.data(), arrival_count_)) {
            const Mask open = targets & ~found & second.within;
            if (open == 0 || !has(second.movers, from)) continue;
            const Mask kept = guarded_thrice_ | (guarded_twice_ & ~(own & second.old_guard)) |
                              (guarded_once_ & ~own & ~second.old_guard);
            const Mask lacking = second.uncovered & ~kept;
            for (const int to : Squares(covering_squares(man, lacking & ~second.added, open))) {
                const Mask left = lacking & ~filter_.guard(man, to) & ~closing(man, to);
                if ((left & ~second.added) == 0 && !several(left)) found |= bit<Mask>(to);
            }
        }
        return found;
    }

    /// Where a man may appear when one of ours arrives on the square.
    [[nodiscard]] Mask added_squares(Mask departures, int to) const {
        if (!has_rebirths() || !has(filter_.blockers(), to)) return 0;
        return rebirths_->added_squares(position_, departures, to);
    }

    /// The victims whose capture could check and, with the help of the rebirth, cover these
    /// flights.
    [[nodiscard]] Mask mating_victims(BitMan man, Mask flights) const {
        Mask found = victims() & attacking_pivot(man);
        for (const int victim : Squares(found & filter_.blockers())) {
            const Mask left = flights & ~movegen_.footprint(side_, man, victim);
            if (several(left) || (left & ~added_squares(~Mask{}, victim)) != 0)
                found ^= bit<Mask>(victim);
        }
        return found;
    }

    /// From where a pawn could go on to one of the ends. Of captures, only those from the targets
    /// count.
    [[nodiscard]] Mask pawn_squares_before(Mask targets, Mask ends) const {
        const Mask behind = movegen_.ahead(opponent(side_), ends);
        const Mask further =
            movegen_.ahead(opponent(side_), behind) & movegen_.pseudo().long_steppers[side_];
        const Mask taken = ends & victims();
        return behind | further |
               (taken == 0 ? 0 : movegen_.pawns_attacking(side_, targets, taken));
    }

    /// The first moves after which the same man could check and cover every flight with its second.
    [[nodiscard]] Mask intermediate_squares(BitMan man, int from, Mask targets) const {
        if (pivot_ == king_ && never_checks(man)) return 0;
        const Mask unguarded = unguarded_without(man, guards_[from]);
        const Mask needed = unguarded & ~filter_.blockers();
        Mask ends = attacking_pivot(man) & parries_;
        if (man == BitMan::pawn) {
            const Mask last = movegen_.rules().promotion_squares[side_];
            const Mask squares = pawn_squares_before(targets, ends | last);
            if ((targets & squares) == 0) return last;
        }
        ends = covering_squares(man, needed, ends);
        if (has_rebirths()) ends |= mating_victims(man, needed);
        if (man == BitMan::pawn) {
            const Mask last = movegen_.rules().promotion_squares[side_];
            return last | pawn_squares_before(targets, ends | last);
        }
        Mask squares = 0;
        if (MoveGen::has_fairies && is_fairy(man)) {
            for (const int to : Squares(ends != 0 ? targets : Mask{}))
                squares |= bit<Mask>(to) &
                           all_if<Mask>((movegen_.fairy(side_, man).range[to] & ends) != 0);
            return squares;
        }
        for (const int end : Squares(ends)) {
            if (has(unguarded & ~closing(man, end), end)) continue;
            const Mask guard = filter_.guard(man, end);
            const Mask added = added_squares(~Mask{}, end);
            // A first move that captures may remove what blocks the guard or answers the check.
            const bool fails = (needed & ~guard & ~added & ~closing(man, end)) != 0 ||
                               captors_.can_take(man, end, added);
            squares |= guard & (filter_.blockers() | all_if<Mask>(!fails));
        }
        return squares;
    }

    const MoveGen& movegen_;
    const Position& position_;
    const MateInOneFilter<MoveGen>& filter_;
    Side side_;
    int king_;
    int pivot_;
    const RebirthTables<Mask>* rebirths_;
    bool must_mate_;
    bool has_plain_checks_;
    Mask ring_;
    CheckCaptors<MoveGen> captors_;
    SquaresByKind checks_;
    SquaresByKind useful_;
    Mask first_targets_ = 0;
    Mask free_men_ = 0;       // Any first move of these may be of use.
    Mask parries_ = ~Mask{};  // Where the second move may go.
    Mask check_line_ = 0;     // Of the defence.
    Mask screens_ = 0;
    // By the men that have been added, each pawn for itself.
    Mask guarded_once_ = 0;
    Mask guarded_twice_ = 0;
    Mask guarded_thrice_ = 0;
    std::array<Mask, nowhere_in<Mask>> guards_;  // By their squares.
    std::size_t arrival_count_ = 0;
    std::array<Arrival, most_arrivals> arrivals_;
};

}  // namespace dawson::bits
