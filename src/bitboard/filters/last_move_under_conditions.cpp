#include "bitboard/filters/last_move_under_conditions.hpp"

#include "bitboard/filters/defence_score.hpp"
#include "bitboard/filters/last_move.hpp"

namespace dawson::bits {
namespace {

/// `MateInOneFilter` under conditions. It gives the squares on which a man must arrive in order to
/// mate, if its move changes nothing else.
///
/// None of these conditions adds an attack. So a check needs a man whose walk reaches the king, and
/// an unguarded square is safe for the king. Such a square counts as a flight only if no condition
/// can forbid the step and, where captures have side effects, only if it is empty.
class FairyMateFilter {
public:
    [[gnu::always_inline]] FairyMateFilter(const ConditionMoveGen& movegen,
                                           const BitPosition& position,
                                           const Exemptions& exemptions)
        : movegen_(movegen),
          position_(position),
          filter_(movegen.plain(), position),
          exemptions_(exemptions),
          king_(position.their_king()),
          captures_uncertain_(all_if(movegen.fast_conditions().alters_captures)) {
        const ConditionTables& fast_conditions = movegen.fast_conditions();
        const Bitboard ring = FlatGeometry::pseudo().king[king_];
        if (has(filter_.guarded_once(), king_) && movegen.plain().left_in_check(position)) {
            exemptions_.quiet_from = all_squares;
        }
        if (!fast_conditions.has_plain_checks) exemptions_.any_king |= ring;
        const bool may_be_paralysed = fast_conditions.paralyses && (ring & position.royals) != 0;
        if (!exemptions.flights && !may_be_paralysed) {
            ring_ = ring & fast_conditions.allowed_moves[opponent(position.turn)][king_];
        }
        if (!fast_conditions.contact)
            open_ = filter_.open() & ring_ & ~(position.ours & captures_uncertain_);
    }

    /// Where the man must arrive to give check, or to be exempt from that.
    [[nodiscard, gnu::always_inline]] Bitboard checks(int from, BitMan man) const {
        const Bitboard need_not_check =
            filter_.hurdles() | all_if(has(filter_.discoverers() | exemptions_.quiet_from, from));
        if (man == BitMan::king)
            return need_not_check | exemptions_.quiet_king | exemptions_.any_king;
        const FairyMoveGen& plain = movegen_.plain();
        const Bitboard direct =
            man == BitMan::pawn || is_fairy(man)
                ? plain.sources(position_.turn, man, king_)
                : plain.attacks(position_.turn, man, king_, position_.occupied());
        return need_not_check | exemptions_.quiet_to | direct | promoting(man);
    }

    /// Where the man must arrive to cover all the flights that are unguarded now.
    [[nodiscard, gnu::always_inline]] Bitboard flight_covering_squares(BitMan man) const {
        Bitboard found = all_squares;
        for (const int flight : Squares(open_)) {
            found &=
                movegen_.sources(position_.turn, man, flight) | (bit(flight) & captures_uncertain_);
        }
        return found | promoting(man) | (exemptions_.any_king & all_if(man == BitMan::king));
    }

    /// The exact test of one move, as in `MateInOneFilter::any_covering_flights`.
    [[nodiscard]] bool covers_flights(BitMan man, BitMove move) const {
        if (man == BitMan::king && has(exemptions_.any_king, move.to)) return true;
        const Side side = position_.turn;
        const Bitboard own = man == BitMan::pawn ? 0 : filter_.guard(man, move.from);
        const Bitboard others = position_.occupied() & ~bit(move.from) & ~bit(king_);
        const Bitboard ours = (position_.ours & others) | bit(move.to);
        const Bitboard flights =
            ring_ & ~filter_.guarded_twice() & (own | ~filter_.guarded_once()) &
            ~(position_.theirs & ~bit(move.to)) & ~(ours & captures_uncertain_) &
            movegen_.open_squares(opponent(side), king_, others | bit(move.to));
        const Bitboard attacked = is_fairy(move.man)
                                      ? movegen_.plain().footprint(side, move.man, move.to)
                                      : movegen_.plain().attacks(side, move.man, move.to, others);
        return (flights & ~attacked) == 0;
    }

    /// Whether one more man on the board could give a hopper its check.
    [[nodiscard]] bool waits_for_hurdle() const { return filter_.hurdles() != 0; }

private:
    [[nodiscard]] Bitboard promoting(BitMan man) const {
        return movegen_.rules().promotion_squares[position_.turn] & all_if(man == BitMan::pawn);
    }

    const ConditionMoveGen& movegen_;
    const BitPosition& position_;
    MateInOneFilter<FairyMoveGen> filter_;
    Exemptions exemptions_;
    int king_;
    // All squares if a capture by the king may be illegal, and so is no sure flight.
    Bitboard captures_uncertain_;
    Bitboard ring_ = 0;  // The neighbours of the king that may count as flights.
    Bitboard open_ = 0;
};

/// Lists the pseudo-legal moves that pass `FairyMateFilter`, and all those of the `free_men`.
class MatingCandidates {
public:
    [[gnu::always_inline]] MatingCandidates(const ConditionMoveGen& movegen,
                                            const BitPosition& position,
                                            const Exemptions& exemptions, Bitboard free_men,
                                            bool needs_check, ConditionMoveGen::Visit visit)
        : movegen_(movegen),
          position_(position),
          mate_filter_(movegen, position, exemptions),
          free_men_(free_men),
          needs_check_(needs_check),
          counts_flights_(!exemptions.flights),
          visit_(visit) {}

    [[nodiscard, gnu::always_inline]] bool any() const {
        const FairyMoveGen& plain = movegen_.plain();
        const auto of_man = [&](int from, BitMan man, Bitboard targets)
            __attribute__((always_inline)) {
            const Bitboard fairy_captures = targets & movegen_.fairy_victims(position_, man);
            if (fairy_captures != 0 && any_fairy_victim(from, man, fairy_captures)) return true;
            if (has(free_men_, from)) return any_free(from, man, targets ^ fairy_captures);
            const Bitboard checks = (targets ^ fairy_captures) & mate_filter_.checks(from, man);
            if (checks == 0) return false;
            const Bitboard flight_covering_squares =
                checks & mate_filter_.flight_covering_squares(man);
            return flight_covering_squares != 0 && any_plain(from, man, flight_covering_squares);
        };
        const int king = position_.our_king();
        return plain.any_group(position_, EveryTarget{}, of_man) ||
               (king != nowhere && of_man(king, BitMan::king, plain.king_targets(position_))) ||
               ((position_.en_passant != nowhere || position_.castlings != 0) &&
                movegen_.any_special_pseudo_legal(position_, visit_));
    }

private:
    [[nodiscard, gnu::noinline]] bool any_free(int from, BitMan man, Bitboard targets) const {
        return movegen_.any_pseudo_legal(position_, from, man,
                                         movegen_.permitted(position_, from, targets), visit_);
    }

    [[nodiscard, gnu::noinline]] bool any_plain(int from, BitMan man, Bitboard targets) const {
        return movegen_.plain().any_in_group(
            position_, from, man, movegen_.permitted(position_, from, targets),
            [&](BitMove move) { return mate_filter_.covers_flights(man, move) && visit_(move); });
    }

    [[nodiscard, gnu::noinline]] bool any_fairy_victim(int from, BitMan man,
                                                       Bitboard victims) const {
        const ConditionTables& fast_conditions = movegen_.fast_conditions();
        const bool stays = !fast_conditions.captors && !fast_conditions.captors_move_on &&
                           !fast_conditions.has_locusts;
        if (needs_check_ && stays && !mate_filter_.waits_for_hurdle()) {
            // A man that is reborn or changes sides is theirs, so it gives no check.
            victims &= mate_filter_.checks(from, man);
        }
        victims = movegen_.permitted(position_, from, victims);
        const bool only_goes_on = fast_conditions.captors_move_on && !fast_conditions.victims &&
                                  !fast_conditions.captors_change_sides;
        for (const int victim : Squares(victims)) {
            if (needs_check_ && only_goes_on
                    ? any_capture_going_on(from, man, victim)
                    : movegen_.any_fairy_capture(position_, from, man, victim, all_squares,
                                                 visit_)) {
                return true;
            }
        }
        return false;
    }

    /// For a captor that moves on: once the victim has gone, its move is like a quiet one.
    [[nodiscard]] bool any_capture_going_on(int from, BitMan man, int victim) const {
        const BitPosition without = position_.without(victim);
        const FairyMateFilter mate_filter(movegen_, without, {.flights = !counts_flights_});
        const Bitboard ends =
            mate_filter.checks(from, man) & mate_filter.flight_covering_squares(man);
        return ends != 0 &&
               movegen_.any_fairy_capture(position_, from, man, victim, ends, [&](BitMove move) {
                   return mate_filter.covers_flights(man, move) && visit_(move);
               });
    }

    const ConditionMoveGen& movegen_;
    const BitPosition& position_;
    FairyMateFilter mate_filter_;
    Bitboard free_men_;
    bool needs_check_;  // Whether a fairy capture must give check.
    bool counts_flights_;
    ConditionMoveGen::Visit visit_;
};

[[gnu::noinline]] bool any_mating_candidate(const ConditionMoveGen& movegen,
                                            const BitPosition& position,
                                            const Exemptions& exemptions, Bitboard free_men,
                                            bool needs_check, ConditionMoveGen::Visit visit) {
    return MatingCandidates(movegen, position, exemptions, free_men, needs_check, visit).any();
}

bool mates_by(const ConditionMoveGen& movegen, const BitPosition& position, BitMove move) {
    const BitPosition next = movegen.play(position, move);
    return movegen.in_check(next) && !movegen.left_in_check(next) && !movegen.has_move(next);
}

/// The men whose moves `SelfmateFilter` cannot rule out. Where conditions restrict checks, our king
/// may stand on a square that a walk reaches, and then any move of theirs may check.
Bitboard unjudged_men(const ConditionMoveGen& movegen, const BitPosition& position) {
    const FairyMoveGen& plain = movegen.plain();
    if (!movegen.fast_conditions().frees_quiets(opponent(position.turn))) return all_squares;
    if (movegen.fast_conditions().has_plain_checks) return 0;
    const CheckInfo check_info = plain.check_info(position);
    if (check_info.zone != 0 || plain.in_check(position) || plain.left_in_check(position)) {
        return all_squares;
    }
    return check_info.pinned | check_info.unverified | position.royals;
}

}  // namespace

bool find_mates(const ConditionMoveGen& movegen, const BitPosition& position,
                ConditionMoveGen::Visit visit) {
    return position.their_king() != nowhere &&
           any_mating_candidate(movegen, position, {}, 0, true, [&](BitMove move) {
               return mates_by(movegen, position, move) && movegen.is_preferred(position, move) &&
                      visit(move);
           });
}

bool can_mate(const ConditionMoveGen& movegen, const BitPosition& position) {
    return find_mates(movegen, position, [](BitMove) { return true; });
}

bool can_check(const ConditionMoveGen& movegen, const BitPosition& position) {
    return position.their_king() != nowhere &&
           any_mating_candidate(movegen, position, {.flights = true}, 0, true, [&](BitMove move) {
               const BitPosition next = movegen.play(position, move);
               return movegen.in_check(next) && !movegen.left_in_check(next) &&
                      movegen.is_preferred(position, move);
           });
}

bool must_mate(const ConditionMoveGen& movegen, const BitPosition& position) {
    // Finding the longest moves costs more than finding that none mates.
    const bool prefers = movegen.fast_conditions().length_sign[position.turn] != 0;
    if (prefers && !can_mate(movegen, position)) return false;
    bool has_move = false;
    const auto fails_to_mate = [&](BitMove move) {
        has_move = true;
        return !movegen.is_mate(movegen.play(position, move));
    };
    return !movegen.any_move(position, fails_to_mate) && has_move;
}

bool find_selfmates(const ConditionMoveGen& movegen, const BitPosition& position,
                    ConditionMoveGen::Visit visit) {
    if (position.our_king() == nowhere) return false;
    const auto forces_mate = [&](BitMove move) {
        const BitPosition next = movegen.play(position, move);
        return !movegen.left_in_check(next) && must_mate(movegen, next) &&
               movegen.is_preferred(position, move) && visit(move);
    };
    const Bitboard free_men =
        position.their_king() == nowhere ? all_squares : unjudged_men(movegen, position);
    if (free_men == all_squares) return movegen.any_move(position, forces_mate);
    const Exemptions exemptions = SelfmateFilter(movegen.plain(), position).exemptions();
    return any_mating_candidate(movegen, position, exemptions, free_men, false, forces_mate);
}

bool can_selfmate(const ConditionMoveGen& movegen, const BitPosition& position) {
    return find_selfmates(movegen, position, [](BitMove) { return true; });
}

void add_first_moves(const ConditionMoveGen& movegen, const BitPosition& position, bool /*is_self*/,
                     BitMove /*likely*/, std::vector<BitMove>& moves) {
    movegen.add_moves(position, moves);
}

int defence_score(const ConditionMoveGen& movegen, const BitPosition& position) {
    return defence_score(movegen.plain(), position);
}

}  // namespace dawson::bits
