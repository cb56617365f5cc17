#pragma once

#include <array>

#include "bitboard/movegen/movegen.hpp"

namespace dawson::bits {

/// The moves that a `MateInOneFilter` lets through besides checks that cover every flight.
template <class Mask>
struct Exemptions {
    bool flights = false;  ///< A move may leave the king flights.
    Mask quiet_from = 0;   ///< A move from one of these squares need not check.
    Mask quiet_to = 0;     ///< A move to one of these squares need not check.
    Mask quiet_king = 0;   ///< A move of our king to one of these need not check.
    Mask any_king = 0;     ///< A move of our king to one of these always passes.
    /// A move with effects need not check if it changes a square of each of these.
    std::array<Mask, 2> effect_zones{~Mask{}, ~Mask{}};
};

/// The mate-in-one filter: finds the moves that give check and cover every flight of the other
/// king, without playing any. The other side must have a king.
///
/// It loses no mate, because it overestimates the guards. A man is taken to guard all that it would
/// attack if the other men of its side and the enemy king were off the board; a hopper, all that it
/// could ever attack. No plain move of another man can give it more, since a captor takes its
/// victim's place. So an unguarded square next to the king is a flight unless the mover itself
/// attacks it on arrival. Neutral men count as ours. What a hopper really guards is asked last, for
/// each move that is left.
template <class MoveGen>
class MateInOneFilter {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    [[gnu::always_inline]] MateInOneFilter(const MoveGen& movegen, const Position& position)
        : movegen_(movegen),
          position_(position),
          king_(position.their_king()),
          blockers_(MoveGen::theirs_alone(position) & ~position.royals) {
        const auto& pseudo = movegen.pseudo();
        guarded_once_ = movegen.pawn_attacks(position.turn, position.ours & position.pawns());
        add_guard(pseudo.king[lowest(MoveGen::checking(position, position.ours) &
                                     MoveGen::royal_kings(position))]);
        for (const int from : Squares(position.ours & position.knights())) {
            add_guard(pseudo.knight[from]);
        }
        for (const int from : Squares(position.ours & position.diagonals())) {
            add_rider<BitMan::bishop>(from);
        }
        for (const int from : Squares(position.ours & position.straights())) {
            add_rider<BitMan::rook>(from);
        }
        for (const int from : Squares(position.ours & MoveGen::fairies(position))) add_fairy(from);
        if constexpr (MoveGen::has_fairies) {
            without_hoppers_once_ = guarded_once_;
            without_hoppers_twice_ = guarded_twice_;
            add_guard(hopped_once_);
            guarded_twice_ |= hopped_twice_;
        }
        field_ = pseudo.king[king_] & ~(blockers_ | bit<Mask>(king_));
    }

    /// The unguarded flights, which the mating move itself must cover.
    [[nodiscard]] Mask open() const { return field_ & ~guarded_once_; }

    [[nodiscard]] Mask guarded_once() const { return guarded_once_; }
    [[nodiscard]] Mask guarded_twice() const { return guarded_twice_; }
    [[nodiscard]] Mask blockers() const { return blockers_; }
    [[nodiscard]] Mask discoverers() const { return discoverers_; }
    [[nodiscard]] Mask hurdles() const { return hurdles_; }

    /// A rider that can go round the board reaches its own square, but does not guard it.
    static Mask apart_from(int square, Mask reached) {
        return MoveGen::is_flat ? reached : reached & ~bit<Mask>(square);
    }

    /// What one of our men guards from the square.
    [[nodiscard, gnu::always_inline]] Mask guard(BitMan man, int from) const {
        if (MoveGen::has_fairies && is_fairy(man))
            return fairy_guard(movegen_.fairy(position_.turn, man), from);
        return apart_from(from, movegen_.attacks(position_.turn, man, from, blockers_));
    }

    /// What our men other than hoppers guard once this one has left. The pawns' guards were added
    /// all at once, so one pawn's cannot be taken out.
    [[nodiscard, gnu::always_inline]] Mask guarded_without(BitMan man, int from) const {
        const bool stays = man == BitMan::pawn || (MoveGen::has_fairies && has(hoppers_, from));
        const Mask own = stays ? 0 : guard(man, from);
        if constexpr (!MoveGen::has_fairies) return guarded_twice_ | (guarded_once_ & ~own);
        return without_hoppers_twice_ | (without_hoppers_once_ & ~own);
    }
    /// All that our hoppers could ever attack.
    [[nodiscard]] Mask hopped() const { return hopped_once_; }

    /// Whether the mover or a hopper attacks each of these flights after the plain move.
    [[nodiscard, gnu::always_inline]] bool covers(BitMove move, Mask flights) const {
        const Side side = position_.turn;
        const Mask others = position_.occupied() & ~bit<Mask>(move.from) & ~bit<Mask>(king_);
        if (MoveGen::has_fairies && is_fairy(move.man)) {
            return (flights & ~hopped_once_ & ~movegen_.footprint(side, move.man, move.to)) == 0 &&
                   fairies_cover(move, flights, others);
        }
        flights &= ~apart_from(move.to, movegen_.attacks(side, move.man, move.to, others));
        return flights == 0 || (MoveGen::has_fairies && (flights & ~hopped_once_) == 0 &&
                                fairies_cover(move, flights, others));
    }

    /// Calls `visit(BitMove)` for each pseudo-legal move that passes the filter, until it says
    /// true.
    template <class Visit>
    [[gnu::always_inline]] bool any_move(Visit&& visit,
                                         const Exemptions<Mask>& exemptions = {}) const {
        const auto& pseudo = movegen_.pseudo();
        const Mask open = exemptions.flights ? 0 : this->open();
        SquaresByKind covering{~Mask{0}, ~Mask{0}, ~Mask{0}, ~Mask{0}};
        for (const int flight : Squares(open)) {
            covering.knight &= pseudo.knight[flight];
            covering.bishop &= pseudo.bishop[flight];
            covering.rook &= pseudo.rook[flight];
            covering.queen &= pseudo.bishop[flight] | pseudo.rook[flight];
        }
        if constexpr (!MoveGen::is_flat) {
            covering.bishop &= ~open;
            covering.rook &= ~open;
            covering.queen &= ~open;
        }
        const auto offer = [&](int from, BitMan man, Mask targets) {
            return targets != 0 &&
                   any_covering_flights(from, man, targets, exemptions.flights, visit);
        };
        return any_officer(covering, exemptions, offer) || any_pawn(exemptions, offer) ||
               any_fairy(open, exemptions, offer) || any_king(exemptions, offer, visit) ||
               any_special(visit);
    }

private:
    /// For each kind of officer, the squares from which it could attack every unguarded flight.
    struct SquaresByKind {
        Mask knight, bishop, rook, queen;
    };

    void add_guard(Mask guarded) {
        guarded_twice_ |= guarded_once_ & guarded;
        guarded_once_ |= guarded;
    }

    template <BitMan Rider>
    [[gnu::always_inline]] void add_rider(int from) {
        const Mask guarded = guard(Rider, from);
        add_guard(guarded);
        if (!has(guarded, king_)) return;
        if constexpr (MoveGen::is_flat) {
            const Mask shields = MoveGen::between(from, king_) & position_.ours;
            if (!several(shields)) discoverers_ |= shields;
        } else {
            discoverers_ |=
                guarded & movegen_.attacks(position_.turn, Rider, king_, position_.occupied());
        }
    }

    void add_fairy(int from) {
        const FairyTables<Mask>& tables = movegen_.fairy(position_.turn, position_.fairy_at(from));
        const Mask guarded = fairy_guard(tables, from);
        if (tables.needs_hurdle) {
            hoppers_ |= bit<Mask>(from);
            hopped_twice_ |= hopped_once_ & guarded;
            hopped_once_ |= guarded;
        } else {
            add_guard(guarded);
        }
        if (!has(guarded, king_)) return;
        discoverers_ |= tables.zones[king_][from];
        if (tables.needs_hurdle) hurdles_ |= tables.zones[king_][from];
    }

    [[nodiscard]] Mask fairy_guard(const FairyTables<Mask>& tables, int from) const {
        return tables.needs_hurdle ? tables.footprint[from] : tables.captures.from(from, blockers_);
    }

    [[nodiscard, gnu::noinline]] bool fairies_cover(BitMove move, Mask flights, Mask others) const {
        const Side side = position_.turn;
        const Mask hoppers = hoppers_ & ~bit<Mask>(move.from);
        for (const int flight : Squares(flights)) {
            const Mask occupied = others | bit<Mask>(move.to) | bit<Mask>(flight);
            const bool by_mover = is_fairy(move.man) &&
                                  has(movegen_.footprint(side, move.man, move.to), flight) &&
                                  has(movegen_.attacks(side, move.man, move.to, occupied), flight);
            if (!by_mover &&
                movegen_.fairy_attackers(position_, side, hoppers, flight, occupied) == 0)
                return false;
        }
        return true;
    }

    /// The destinations at which the man from this square need not give check itself.
    [[nodiscard]] Mask need_not_check(int from, const Exemptions<Mask>& exemptions) const {
        return hurdles_ | exemptions.quiet_to |
               all_if<Mask>(has(discoverers_ | exemptions.quiet_from, from));
    }

    template <BitMan Man, class Offer>
    [[gnu::always_inline]] bool any_of_kind(Mask men, Mask covering, Mask checks,
                                            const Exemptions<Mask>& exemptions,
                                            Offer& offer) const {
        for (const int from : Squares(men & position_.ours)) {
            const Mask wanted = covering & (checks | need_not_check(from, exemptions));
            if ((wanted & movegen_.footprint(position_.turn, Man, from)) != 0 &&
                offer(from, Man, wanted & movegen_.targets(position_, from, Man))) {
                return true;
            }
        }
        return false;
    }

    // A rider cannot check back through the square that it left, or it would be checking already.
    template <class Offer>
    [[gnu::always_inline]] bool any_officer(const SquaresByKind& covering,
                                            const Exemptions<Mask>& exemptions,
                                            Offer& offer) const {
        const Mask diagonals = position_.diagonals();
        const Mask straights = position_.straights();
        const Mask diagonal = movegen_.bishop(king_, position_.occupied());
        const Mask orthogonal = movegen_.rook(king_, position_.occupied());
        const Mask leaps = movegen_.pseudo().knight[king_];
        return any_of_kind<BitMan::queen>(diagonals & straights, covering.queen,
                                          diagonal | orthogonal, exemptions, offer) ||
               any_of_kind<BitMan::rook>(straights & ~diagonals, covering.rook, orthogonal,
                                         exemptions, offer) ||
               any_of_kind<BitMan::bishop>(diagonals & ~straights, covering.bishop, diagonal,
                                           exemptions, offer) ||
               any_of_kind<BitMan::knight>(position_.knights(), covering.knight, leaps, exemptions,
                                           offer);
    }

    template <class Offer>
    [[gnu::always_inline]] bool any_pawn(const Exemptions<Mask>& exemptions, Offer& offer) const {
        const Side side = position_.turn;
        const Mask pawns = position_.ours & position_.pawns();
        const Mask wanted = movegen_.pseudo().pawn_sources[side][king_] | hurdles_ |
                            exemptions.quiet_to | movegen_.rules().promotion_squares[side];
        const Mask vacant = ~position_.occupied();
        const Mask behind = movegen_.ahead(opponent(side), wanted & vacant);
        const Mask further =
            movegen_.ahead(opponent(side), behind & vacant) & movegen_.pseudo().long_steppers[side];
        const Mask movers = (pawns & (behind | further | discoverers_ | exemptions.quiet_from)) |
                            movegen_.pawns_attacking(side, pawns, wanted & position_.theirs);
        for (const int from : Squares(movers)) {
            const Mask targets = movegen_.targets(position_, from, BitMan::pawn);
            if (offer(from, BitMan::pawn, targets & (wanted | need_not_check(from, exemptions))))
                return true;
        }
        return false;
    }

    template <class Offer>
    [[gnu::always_inline]] bool any_fairy(Mask open, const Exemptions<Mask>& exemptions,
                                          Offer& offer) const {
        for (const int from : Squares(position_.ours & MoveGen::fairies(position_))) {
            const BitMan man = position_.fairy_at(from);
            if (!is_fairy(man)) __builtin_unreachable();
            const FairyTables<Mask>& tables = movegen_.fairy(position_.turn, man);
            Mask wanted = tables.sources[king_] | need_not_check(from, exemptions);
            for (const int flight : Squares(open)) wanted &= tables.sources[flight];
            if (wanted != 0 && offer(from, man, wanted & movegen_.targets(position_, from, man))) {
                return true;
            }
        }
        return false;
    }

    template <class Offer, class Visit>
    [[gnu::always_inline]] bool any_king(const Exemptions<Mask>& exemptions, Offer& offer,
                                         Visit& visit) const {
        const int from = position_.our_king();
        if (from == nowhere_in<Mask>) return false;
        const Mask steps = movegen_.king_targets(position_);
        for (const int to : Squares(steps & exemptions.any_king)) {
            if (visit(BitMove::of(from, to, BitMan::king))) return true;
        }
        const Mask wanted = hurdles_ | exemptions.quiet_king |
                            all_if<Mask>(has(discoverers_ | exemptions.quiet_from, from));
        return offer(from, BitMan::king, steps & wanted & ~exemptions.any_king);
    }

    /// Castling and en passant change three squares or more, so all of them are let through.
    template <class Visit>
    bool any_special(Visit& visit) const {
        if (position_.en_passant == nowhere_in<Mask> && position_.castlings == 0) return false;
        return movegen_.any_special(position_, movegen_.check_info(position_), visit);
    }

    /// The exact test of each move: the mover no longer guards from its old square, and other men
    /// may block its new lines.
    template <class Visit>
    [[gnu::noinline]] bool any_covering_flights(int from, BitMan man, Mask targets, bool flights,
                                                Visit& visit) const {
        const Mask unguarded = movegen_.pseudo().king[king_] & ~bit<Mask>(king_) &
                               ~guarded_without(man, from) & ~all_if<Mask>(flights);
        return movegen_.any_in_group(position_, from, man, targets, [&](BitMove move) {
            return covers(move, unguarded & (field_ | bit<Mask>(move.to))) && visit(move);
        });
    }

    const MoveGen& movegen_;
    const Position& position_;
    int king_;
    Mask blockers_;
    Mask field_ = 0;          // The king's neighbours that its own men do not block.
    Mask guarded_once_ = 0;   // Squares with at least one guard.
    Mask guarded_twice_ = 0;  // Squares with at least two.
    Mask discoverers_ = 0;    // Squares whose leaving may uncover a check.
    Mask hurdles_ = 0;        // Squares on which an arriving man may give a hopper its check.
    Mask hoppers_ = 0;
    Mask hopped_once_ = 0;  // The guards of the hoppers alone.
    Mask hopped_twice_ = 0;
    Mask without_hoppers_once_ = 0;  // Those of the other men.
    Mask without_hoppers_twice_ = 0;
};

}  // namespace dawson::bits
