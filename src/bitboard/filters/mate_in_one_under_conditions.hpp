#pragma once

#include <array>
#include <span>

#include "bitboard/filters/mate_in_one_filter.hpp"
#include "bitboard/movegen/condition_movegen.hpp"

namespace dawson::bits {

/// `MateInOneFilter` under conditions. It gives the squares on which a man must arrive in order to
/// mate, if its move changes nothing else.
///
/// No condition that runs on bitboards adds an attack. So a check needs a man whose walk reaches
/// the royal man, and an unguarded square is safe for it. Such a square counts as a flight only if
/// no condition can forbid the step and, if a capture may have side effects, only if it is empty or
/// its man is known to come back without check.
template <class MoveGen>
class MateInOneUnderConditions {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;
    using Plain = typename MoveGen::Plain;

    [[gnu::always_inline]] MateInOneUnderConditions(const MoveGen& movegen,
                                                    const Position& position,
                                                    const Exemptions<Mask>& exemptions)
        : movegen_(movegen),
          plain_(movegen.plain()),
          position_(position),
          filter_(movegen.plain(), position),
          exemptions_(exemptions),
          king_(position.their_king()),
          diagonal_(plain_.bishop(king_, position.occupied())),
          orthogonal_(plain_.rook(king_, position.occupied())) {
        const auto& pseudo = plain_.pseudo();
        if (has(filter_.guarded_once(), king_)) allow_for_idle_attacks();
        if (!movegen.tables().has_plain_checks) exemptions_.any_king |= pseudo.king[king_];
        const BitMan royal = has(position.kings(), king_) ? BitMan::king : position.man_at(king_);
        if (royal != BitMan::king) exemptions_.quiet_king |= pseudo.king[king_];
        if (!exemptions.flights) find_steps(royal);
        const Mask open =
            movegen.tables().contact ? 0 : unguarded(filter_.guarded_once(), position.ours);
        open_ = open;
        for (const int flight : Squares(open)) {
            const Mask itself = bit<Mask>(flight);
            covering_knight_ &= pseudo.knight[flight] | (itself & uncertain_for(BitMan::knight));
            const Mask diagonal = filter_.apart_from(flight, pseudo.bishop[flight]);
            const Mask orthogonal = filter_.apart_from(flight, pseudo.rook[flight]);
            covering_bishop_ &= diagonal | (itself & uncertain_for(BitMan::bishop));
            covering_rook_ &= orthogonal | (itself & uncertain_for(BitMan::rook));
            covering_queen_ &= diagonal | orthogonal | (itself & uncertain_for(BitMan::queen));
        }
    }

    /// Where the man must arrive to give check, or to be exempt from that.
    [[nodiscard, gnu::always_inline]] Mask checks(int from, BitMan man) const {
        const Mask exempt = need_not_check(from);
        switch (man) {
            case BitMan::king: return exempt | exemptions_.quiet_king | exemptions_.any_king;
            case BitMan::bishop: return exempt | exemptions_.quiet_to | diagonal_;
            case BitMan::rook: return exempt | exemptions_.quiet_to | orthogonal_;
            case BitMan::queen: return exempt | exemptions_.quiet_to | diagonal_ | orthogonal_;
            default:
                return exempt | exemptions_.quiet_to | plain_.sources(position_.turn, man, king_) |
                       promoting(man);
        }
    }

    /// Where a man must arrive to mate, if it has become one of these kinds, and maybe changed its
    /// colour. As another kind it may check back through the square that it left. With a
    /// `filled_flight` it need only check.
    [[nodiscard]] Mask mates_as(std::span<const BitMan> kinds, int from, bool filled_flight) const {
        const Mask exempt = need_not_check(from);
        const bool opens_line = has(diagonal_ | orthogonal_, from);
        Mask found = 0;
        for (const BitMan kind : kinds) {
            const bool is_rider = kind >= BitMan::bishop && kind <= BitMan::queen;
            const Mask lines = diagonal_ | orthogonal_ | all_if<Mask>(opens_line || !is_rider);
            const Mask checking = exempt | (plain_.sources(position_.turn, kind, king_) & lines);
            found |= checking & (filled_flight ? ~Mask{} : flight_covering_squares(kind) | open_);
        }
        return found;
    }

    /// Where the man must arrive to cover all the flights that are unguarded now.
    [[nodiscard, gnu::always_inline]] Mask flight_covering_squares(BitMan man) const {
        switch (man) {
            case BitMan::knight: return covering_knight_;
            case BitMan::bishop: return covering_bishop_;
            case BitMan::rook: return covering_rook_;
            case BitMan::queen: return covering_queen_;
            default: break;
        }
        Mask found = ~Mask{};
        for (const int flight : Squares(open_)) {
            found &= plain_.sources(position_.turn, man, flight) |
                     (bit<Mask>(flight) & uncertain_for(man));
        }
        return found | promoting(man) | (exemptions_.any_king & all_if<Mask>(man == BitMan::king));
    }

    /// The exact test of one plain move, as in `MateInOneFilter::any_covering_flights`.
    [[nodiscard, gnu::noinline, gnu::flatten]] bool leaves_no_flight(BitMan man,
                                                                     BitMove move) const {
        const Mask flights = flights_of_others(man, move);
        return flights == 0 || filter_.covers(move, flights);
    }

    /// The flights that the move leaves, whatever hurdle its effects may add.
    [[nodiscard, gnu::noinline, gnu::flatten]] Mask flights_after(BitMan man, BitMove move) const {
        const Mask flights = flights_of_others(man, move) & ~filter_.hopped();
        if (flights == 0) return 0;
        const Side side = position_.turn;
        const Mask others = position_.occupied() & ~bit<Mask>(move.from) & ~bit<Mask>(king_);
        return flights & ~(is_fairy(move.man)
                               ? plain_.footprint(side, move.man, move.to)
                               : filter_.apart_from(
                                     move.to, plain_.attacks(side, move.man, move.to, others)));
    }

    /// Those of the targets on which a capture could leave no flight but the one that its victim
    /// fills. Rebirths must be known.
    [[nodiscard]] Mask covering_with_rebirth(int from, BitMan man, Mask targets) const {
        Mask kept = targets & flight_covering_squares(man);
        for (const int to : Squares(targets ^ kept)) {
            if (!has(position_.theirs, to) ||
                (movegen_.tables().rebirths.added_squares(position_, bit<Mask>(from), to) &
                 open_) != 0)
                kept |= bit<Mask>(to);
        }
        return kept;
    }

    /// Those of the victims whose capture could mate, if the captor ends elsewhere. Where no other
    /// man guards a victim, its going opens no line for the mover's side.
    [[nodiscard]] Mask victims_for_shifted(int from, BitMan man, Mask victims) const {
        if (man == BitMan::pawn || (position_.ours & position_.fairies()) != 0) return victims;
        const Mask lines = man == BitMan::king ? 0 : plain_.sources(position_.turn, man, king_);
        const Mask ends = (checks(from, man) | lines) & flight_covering_squares(man);
        Mask kept = victims & (filter_.guarded_twice() | ~position_.theirs);
        for (const int victim : Squares(ends != 0 ? victims ^ kept : Mask{})) {
            if ((ends & movegen_.captor_ends(position_, position_.turn, man, bit<Mask>(victim))) !=
                0)
                kept |= bit<Mask>(victim);
        }
        return kept;
    }

    /// Whether a walk reaches the king already, so that any effect may bring about a check.
    [[nodiscard]] bool has_idle_attack() const { return has_idle_attack_; }

    /// Where a neutral man must arrive to check a neutral king for the other side alone. An
    /// orthodox officer would check it for both.
    [[nodiscard]] Mask checks_on_neutral_king(int from, BitMan man) const {
        const Mask others = position_.ours & (~position_.theirs | position_.fairies());
        if (man == BitMan::king && from == king_) {
            return others != 0
                       ? filter_.guarded_once()
                       : plain_.pawn_attacks(position_.turn, position_.ours & position_.pawns());
        }
        if (from == king_) return ~Mask{};
        if (others == 0)
            return man == BitMan::pawn ? plain_.sources(position_.turn, man, king_) : 0;
        return is_fairy(man) || man == BitMan::pawn ? checks(from, man) : need_not_check(from);
    }

    /// Whether one more man on the board could give a hopper its check.
    [[nodiscard]] bool waits_for_hurdle() const { return filter_.hurdles() != 0; }

    [[nodiscard]] Mask promoting(BitMan man) const {
        return plain_.rules().promotion_squares[position_.turn] & all_if<Mask>(man == BitMan::pawn);
    }

private:
    /// An attack that is no check may become one, by a move of any man.
    [[gnu::noinline]] void allow_for_idle_attacks() {
        if (!plain_.left_in_check(position_)) return;
        has_idle_attack_ = true;
        const CheckZone<Mask> zone = movegen_.zone_of_idle_attacks(position_);
        exemptions_.quiet_from |= zone.men;
        exemptions_.quiet_to |= zone.squares;
        exemptions_.quiet_king |= zone.squares;
    }

    /// The flights after the move, but for what the mover and the hoppers attack.
    [[nodiscard]] Mask flights_of_others(BitMan man, BitMove move) const {
        if (steps_ == 0 || (man == BitMan::king && has(exemptions_.any_king, move.to))) return 0;
        const Mask to = bit<Mask>(move.to);
        const Mask others = position_.occupied() & ~bit<Mask>(move.from) & ~bit<Mask>(king_);
        const Mask guarded = filter_.guarded_without(man, move.from);
        const Mask flights = (unguarded(guarded, position_.ours & others) & ~to) |
                             (steps_ & to & ~guarded & ~uncertain_for(move.man));
        if (!movegen_.tables().contact) return flights;
        return flights & movegen_.open_squares(opponent(position_.turn), king_, others | to);
    }

    [[nodiscard]] Mask need_not_check(int from) const {
        return filter_.hurdles() |
               all_if<Mask>(has(filter_.discoverers() | exemptions_.quiet_from, from));
    }

    [[nodiscard]] Mask unguarded(Mask guarded, Mask ours) const {
        return steps_ & ~guarded & ~filter_.blockers() & ~(ours & captures_uncertain_ & ~harmless_);
    }

    /// Where the king may be unable to take such a man of ours, though it is unguarded.
    [[nodiscard, gnu::always_inline]] Mask uncertain_for(BitMan man) const {
        return captures_uncertain_ &
               ~movegen_.tables().rebirths.harmless[position_.turn][row_of(man)];
    }

    [[gnu::always_inline]] void find_steps(BitMan royal) {
        const ConditionTables<Mask>& tables = movegen_.tables();
        const Side side = opponent(position_.turn);
        steps_ = royal == BitMan::king ? plain_.pseudo().king[king_] : first_steps(royal);
        steps_ &= ~bit<Mask>(king_);
        captures_uncertain_ = all_if<Mask>(is_fairy(royal));
        if (plain_.rules().has_plain_moves) return;
        const KindRules<Mask>& kind = tables.of(side, royal);
        if (!kind.hooked.is_empty()) captures_uncertain_ = ~Mask{};
        if (!tables.rebirths.victim_squares.empty())
            harmless_ = tables.rebirths.harmless_among(
                position_, steps_ & position_.ours & ~filter_.guarded_twice());
        if (!tables.has_free_kings) steps_ &= ~kind.hooked.squares_from(king_);
        if (!tables.allowed_moves[side].empty()) steps_ &= tables.allowed_moves[side][king_];
        // A king's move next to theirs is exempt, so only a king that stands there can paralyse.
        const bool is_near = (plain_.pseudo().king[king_] & position_.royals) != 0;
        if (kind.paralysers[1] && (kind.paralysers[1] != BitMan::king || is_near)) steps_ = 0;
    }

    [[nodiscard, gnu::noinline]] Mask first_steps(BitMan royal) const {
        const Side side = opponent(position_.turn);
        if (movegen_.tables().of(side, royal).is_pawn) return 0;
        return is_fairy(royal) ? plain_.fairy(side, royal).steps[king_]
                               : plain_.attacks(side, royal, king_, ~Mask{});
    }

    const MoveGen& movegen_;
    const Plain& plain_;
    const Position& position_;
    MateInOneFilter<Plain> filter_;
    Exemptions<Mask> exemptions_;
    int king_;
    Mask diagonal_;  // From where a rider would check.
    Mask orthogonal_;
    bool has_idle_attack_ = false;
    // All squares if a capture by the king may be illegal, and so is no sure flight.
    Mask captures_uncertain_ = 0;
    Mask harmless_ = 0;  // Men of ours that it may take all the same.
    Mask steps_ = 0;     // The squares that may count as flights.
    Mask open_ = 0;      // Those that are flights now.
    // From where each officer could attack all of them.
    Mask covering_knight_ = ~Mask{};
    Mask covering_bishop_ = ~Mask{};
    Mask covering_rook_ = ~Mask{};
    Mask covering_queen_ = ~Mask{};
};

/// Lists the pseudo-legal moves that pass `MateInOneUnderConditions`, and all those of the
/// `free_men`. A move with effects is judged by what the effects declare that they may write, or
/// else by its outcomes.
template <class MoveGen>
class MatingCandidates {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;
    using Visit = typename MoveGen::Visit;

    /// Unless it `needs_check`, a move with effects need cover no flight.
    [[gnu::always_inline]] MatingCandidates(const MoveGen& movegen, const Position& position,
                                            const Exemptions<Mask>& exemptions, Mask free_men,
                                            bool needs_check, Visit visit)
        : movegen_(movegen),
          position_(position),
          filter_(movegen, position, exemptions),
          free_men_(free_men | (position.royals & position.ours & position.theirs)),
          effect_zones_(exemptions.effect_zones),
          needs_check_(needs_check),
          counts_flights_(!exemptions.flights),
          visit_(visit) {}

    [[nodiscard, gnu::always_inline]] bool any() const {
        Mask men = position_.ours;
        if ((men & position_.theirs & position_.royals) != 0 && needs_check_ &&
            movegen_.tables().has_plain_checks) {
            if (any_check_on_neutral_king()) return true;
            men &= ~position_.theirs;
        }
        const auto of_man = [&](int from, BitMan man) __attribute__((always_inline)) {
            return any_of_man(from, man);
        };
        constexpr bool is_unrolled = nowhere_in<Mask> < 256;
        return MoveGen::template any_man<is_unrolled>(position_, men, of_man) ||
               ((position_.en_passant != nowhere_in<Mask> || position_.castlings != 0) &&
                movegen_.any_special_pseudo_legal(position_, visit_));
    }

private:
    [[nodiscard, gnu::always_inline]] bool any_of_man(int from, BitMan man) const {
        const auto& plain = movegen_.plain();
        if (has(free_men_, from)) return any_free(from, man, plain_targets(from, man));
        const Mask checks = filter_.checks(from, man);
        const Mask changing = changing_targets(from, man, checks);
        if (is_fairy(man) || man == BitMan::pawn || man == BitMan::king) {
            if (((checks | changing) & movegen_.range(position_.turn, man, from)) == 0)
                return false;
            const Mask targets = plain.targets(position_, from, man);
            if ((targets & changing) != 0 && any_changing(from, man, targets & changing))
                return true;
            if ((targets & checks & ~changing) == 0) return false;
            const Mask wanted = targets & checks & ~changing & filter_.flight_covering_squares(man);
            return wanted != 0 && any_plain(from, man, wanted);
        }
        const Mask wanted = checks & filter_.flight_covering_squares(man) & ~changing;
        if (((wanted | changing) & plain.footprint(position_.turn, man, from)) == 0) return false;
        const Mask targets = plain.targets(position_, from, man);
        return ((targets & changing) != 0 && any_changing(from, man, targets & changing)) ||
               ((targets & wanted) != 0 && any_plain(from, man, targets & wanted));
    }

    /// The targets on which the man's move has an effect. Where no effect can give a check, only
    /// those among its plain `checks` matter.
    [[nodiscard, gnu::always_inline]] Mask changing_targets(int from, BitMan man,
                                                            Mask checks) const {
        const ConditionTables<Mask>& tables = movegen_.tables();
        if (!tables.has_hooked_moves) return 0;
        if (!needs_check_ || !tables.filters_first_moves) {
            // An effect may let one king stand next to the other.
            const bool may_check = !needs_check_ || !tables.effects_add_no_check ||
                                   man == BitMan::king || (position_.ours & position_.theirs) != 0;
            return tables.of(position_.turn, man).changing.of(position_, from) &
                   (checks | position_.royals | all_if<Mask>(may_check));
        }
        if (!has(tables.changing_captors[position_.turn], row_of(man))) return 0;
        return position_.theirs & ~bit<Mask>(from) & (checks | position_.ours | position_.royals);
    }

    [[nodiscard, gnu::noinline]] Mask plain_targets(int from, BitMan man) const {
        return movegen_.plain().targets(position_, from, man);
    }

    [[nodiscard, gnu::noinline]] bool any_free(int from, BitMan man, Mask targets) const {
        return movegen_.any_pseudo_legal(position_, from, man,
                                         movegen_.permitted(position_, from, targets), visit_);
    }

    /// For the moves of the neutral men.
    [[nodiscard, gnu::noinline]] bool any_check_on_neutral_king() const {
        for (const int from : Squares(position_.ours & position_.theirs)) {
            const BitMan man = position_.man_at(from);
            const Mask targets = plain_targets(from, man);
            const Mask changing = targets & changing_targets(from, man, ~Mask{});
            const Mask checks = targets & ~changing & filter_.checks_on_neutral_king(from, man);
            if (has(position_.royals, from)
                    ? any_free(from, man, changing | checks)
                    : any_changing(from, man, changing) || any_plain(from, man, checks)) {
                return true;
            }
        }
        return false;
    }

    /// For moves that do no more than shift or promote the man, if they are allowed at all.
    [[nodiscard, gnu::noinline, gnu::flatten]] bool any_plain(int from, BitMan man,
                                                              Mask targets) const {
        const Mask hooked = targets & movegen_.hooked_targets(position_, from, man);
        Mask kept = hooked & filter_.promoting(man);
        for (const int to : Squares(hooked ^ kept)) {
            if (filter_.leaves_no_flight(man, BitMove::of(from, to, man))) kept |= bit<Mask>(to);
        }
        if (kept != 0 && any_free(from, man, kept)) return true;
        return movegen_.plain().any_in_group(
            position_, from, man, movegen_.permitted(position_, from, targets ^ hooked),
            [&](BitMove move) { return filter_.leaves_no_flight(man, move) && visit_(move); });
    }

    [[nodiscard, gnu::noinline, gnu::flatten]] bool any_changing(int from, BitMan man,
                                                                 Mask targets) const {
        const ConditionTables<Mask>& tables = movegen_.tables();
        if (!needs_check_) {
            if (tables.moves_on || !tables.has_plain_checks) return any_free(from, man, targets);
            return movegen_.any_hooked_check(position_, from,
                                             movegen_.permitted(position_, from, targets),
                                             effect_zones_, visit_);
        }
        if (tables.only_shifts_movers && !filter_.has_idle_attack()) {
            targets = filter_.victims_for_shifted(from, man, targets);
            if (targets == 0) return false;
        }
        if (!tables.moves_on) {
            const Mask wanted =
                movegen_.permitted(position_, from, possible_mates(from, man, targets));
            return wanted != 0 && movegen_.any_hooked_check(position_, from, wanted, {}, visit_);
        }
        for (const int victim : Squares(movegen_.permitted(position_, from, targets))) {
            if (any_moving_on(from, man, victim)) return true;
        }
        return false;
    }

    /// A man that is added is of its victim's colour, so it can only be a hurdle or fill a flight,
    /// unless it is neutral or royal.
    [[nodiscard]] Mask possible_mates(int from, BitMan man, Mask targets) const {
        const ConditionTables<Mask>& tables = movegen_.tables();
        const KindRules<Mask>& kind = tables.of(position_.turn, man);
        if (filter_.has_idle_attack() || (tables.most_added_men > 0 && filter_.waits_for_hurdle()))
            return targets;
        Mask kept =
            targets & (kind.unbounded.of(position_, from) | position_.ours | position_.royals);
        if (kept == targets) return kept;
        if (kind.changes_kind) {
            const bool may_fill = tables.most_added_men > 0 || has(position_.royals, from);
            return kept | (targets & filter_.mates_as(kind.later_kinds, from, may_fill));
        }
        kept |= targets & filter_.promoting(man);
        targets &= ~kept & filter_.checks(from, man);
        if (tables.rebirths.knows_victims())
            targets = filter_.covering_with_rebirth(from, man, targets);
        for (const int to : Squares(targets)) {
            const Mask flights = filter_.flights_after(man, BitMove::of(from, to, man));
            // Unless rebirths are known, the captor may close its square by changing its colour.
            const Mask left = tables.rebirths.knows_victims() ? flights : flights & ~bit<Mask>(to);
            if (count(left) <= tables.most_added_men &&
                (left & ~tables.rebirths.added_squares(position_, bit<Mask>(from), to)) == 0) {
                kept |= bit<Mask>(to);
            }
        }
        return kept;
    }

    /// Once the victim has gone, a captor that must move on, as under Take&Make, is like a quiet
    /// mover.
    [[nodiscard, gnu::noinline]] bool any_moving_on(int from, BitMan man, int victim) const {
        const Position without = position_.without(victim);
        const MateInOneUnderConditions<MoveGen> filter(movegen_, without,
                                                       {.flights = !counts_flights_});
        const Mask ends = filter.checks(from, man) & filter.flight_covering_squares(man);
        return ends != 0 &&
               movegen_.any_moving_on(position_, from, man, victim, ends, [&](BitMove move) {
                   return filter.leaves_no_flight(man, move) && visit_(move);
               });
    }

    const MoveGen& movegen_;
    const Position& position_;
    MateInOneUnderConditions<MoveGen> filter_;
    Mask free_men_;
    std::array<Mask, 2> effect_zones_;
    bool needs_check_;
    bool counts_flights_;
    Visit visit_;
};

}  // namespace dawson::bits
