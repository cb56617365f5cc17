#pragma once

#include <array>
#include <span>
#include <vector>

#include "bitboard/filters/useful_first_moves.hpp"
#include "bitboard/position/rebirth_tables.hpp"

namespace dawson::bits {

/// The filter for the first moves of a mate or selfmate in two. It picks one or two defences, and
/// drops every first move that neither prevents the defence nor, by `UsefulFirstMoves`, could win
/// against it. That defence refutes a dropped move, so no key is lost. No first move is played.
template <class MoveGen>
class MateInTwoFilter {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    static constexpr int most_men = 64;

    /// The side to move must have at most `most_men`, and the other must have a king. With
    /// `rebirths`, a capture may bring back its victim or change the captor's colour. They must
    /// outlive the filter. It starts with the pseudo-legal moves. Without a `check_info`, an attack
    /// need not be a check, and only `filter_by_flights` serves.
    MateInTwoFilter(const MoveGen& movegen, const Position& position,
                    const CheckInfo<Mask>* check_info,
                    const RebirthTables<Mask>* rebirths = nullptr)
        : movegen_(movegen),
          position_(position),
          passed_(position.with_turn_skipped()),
          rebirths_(rebirths),
          has_plain_checks_(check_info != nullptr),
          is_check_(has_plain_checks_ && check_info->checkers != 0) {
        const auto add = [&](int from, BitMan man, Mask targets) {
            movers_[count_++] = {from, man, targets};
            left_ += count(targets);
            return false;
        };
        // A rebirth may make any capture legal.
        const Mask captures = has_rebirths() ? position.theirs : 0;
        const Mask parries = is_check_ ? check_info->parries | captures : ~Mask{};
        movegen.any_group(
            position, [&](int, BitMan) { return parries; }, add);
        if (position.our_king() == nowhere_in<Mask>) return;
        Mask steps = movegen.king_targets(position);
        if (is_check_) steps = movegen.flights_among(position, steps) | (steps & captures);
        add(position.our_king(), BitMan::king, steps);
    }

    /// `likely` is a defence that has refuted elsewhere, or no move.
    void filter_for_mate(BitMove likely) {
        if (!is_worth_more()) return;
        const MateInOneFilter filter(movegen_, position_);
        const Mask unsure = unsure_men();
        const bool is_plain = !is_check_ && likely.man != BitMan::king &&
                              movegen_.fits(passed_, likely) && !has(unsure, likely.from) &&
                              !has(unsure, likely.to) &&
                              !(likely.man == BitMan::pawn &&
                                std::abs(likely.to - likely.from) == 2 * movegen_.width());
        const bool checks =
            is_plain &&
            has(movegen_.sources(passed_.turn, likely.man, position_.our_king()), likely.to);
        if (checks) filter_by_defence(likely);
        filter_by_flights(filter);
        if (is_plain && !checks && is_worth_more()) filter_by_defence(likely);
    }

    /// The same with the king's flights as the only defences. `filter` is of the same position.
    void filter_by_flights(const MateInOneFilter<MoveGen>& filter) {
        Mask flights = filter.open() & ~unsure_men();
        while (flights != 0 && is_worth_more())
            filter_by_defence(take_freest_flight(filter, flights));
    }

    /// A selfmate must leave the other king no move, unless that move could discover a check. We
    /// must not be in check.
    void filter_for_selfmate() {
        if (position_.our_king() == nowhere_in<Mask>) return;
        const Mask our_king = position_.ours & position_.royals;
        if ((battery_lines(position_.their_king()) & our_king) != 0) return;
        const MateInOneFilter filter(movegen_, position_);
        Mask flights = filter.open();
        while (flights != 0 && is_worth_more()) {
            const BitMove flight = take_freest_flight(filter, flights);
            if ((battery_lines(flight.to) & (our_king | movegen_.king_attacks(our_king))) == 0) {
                filter_by_flight(flight);
            }
        }
    }

    /// Calls `visit(from, man, targets)` for each man, with the pseudo-legal moves that are left.
    /// Castling and en passant are not listed.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (std::size_t index = 0; index < count_; ++index) {
            const Mover& mover = movers_[index];
            visit(mover.from, mover.man, mover.targets);
        }
    }

private:
    struct Mover {
        int from;
        BitMan man;
        Mask targets;
    };

    [[nodiscard]] bool has_rebirths() const { return MoveGen::has_any_men && rebirths_ != nullptr; }

    /// A defence must not depend on a neutral man, or on where its victim is reborn.
    [[nodiscard]] Mask unsure_men() const {
        return has_rebirths() ? position_.ours : MoveGen::neutrals(position_);
    }

    /// Filtering by one defence costs about as much as playing a few moves.
    [[nodiscard]] bool is_worth_more() const { return rounds_ < 2 && left_ > 3; }

    /// Removes from `flights` the one with the most unguarded neighbours, and returns the move to
    /// it.
    BitMove take_freest_flight(const MateInOneFilter<MoveGen>& filter, Mask& flights) const {
        int best = 0;
        for (const int flight : Squares(flights)) {
            const int room =
                count(movegen_.pseudo().king[flight] & ~filter.blockers() & ~filter.guarded_once());
            best = std::max(best, room * nowhere_in<Mask> + flight);
        }
        flights ^= bit<Mask>(best % nowhere_in<Mask>);
        return BitMove::of(position_.their_king(), best % nowhere_in<Mask>, BitMan::king);
    }

    /// Where our king could be checked when theirs leaves the square.
    [[nodiscard]] Mask battery_lines(int square) const {
        if ((position_.theirs & MoveGen::fairies(position_)) != 0) return ~Mask{};
        const auto& pseudo = movegen_.pseudo();
        const Mask blockers = position_.theirs & ~position_.royals;
        Mask lines = 0;
        for (const int from : Squares(blockers & position_.diagonals() & pseudo.bishop[square])) {
            const Mask seen = movegen_.bishop(from, blockers);
            lines |= seen & pseudo.bishop[square] & all_if<Mask>(has(seen, square));
        }
        for (const int from : Squares(blockers & position_.straights() & pseudo.rook[square])) {
            const Mask seen = movegen_.rook(from, blockers);
            lines |= seen & pseudo.rook[square] & all_if<Mask>(has(seen, square));
        }
        return lines;
    }

    /// The squares on which a first move would block the defence.
    [[nodiscard]] Mask way_of(BitMove defence) const {
        const Mask victim = has_rebirths() ? bit<Mask>(defence.to) : 0;
        if (defence.man == BitMan::king) return victim;
        if (has(MoveGen::fairies(position_), defence.from)) return ~Mask{};
        if constexpr (MoveGen::is_flat) {
            return FlatGeometry::between(defence.from, defence.to) | bit<Mask>(defence.to);
        }
        const BitMan man = MoveGen::man_at(position_, defence.from);
        if (man == BitMan::pawn) return bit<Mask>(defence.to);
        return victim | (movegen_.footprint(passed_.turn, man, defence.from) &
                         movegen_.footprint(passed_.turn, man, defence.to));
    }

    [[gnu::noinline, gnu::flatten]] void filter_by_defence(BitMove defence) {
        ++rounds_;
        const Mask way = way_of(defence);
        const Position after = movegen_.play(passed_, defence);
        const MateInOneFilter filter(movegen_, after);
        if (way == ~Mask{} || has(filter.guarded_once(), after.their_king())) return;
        UsefulFirstMoves two(movegen_, after, filter, after.their_king(), true, rebirths_,
                             has_plain_checks_);
        if (has_plain_checks_ && !is_check_) two.account_for_check();
        keep_useful(two, bit<Mask>(defence.to), MoveGen::neutrals(position_), way);
    }

    [[gnu::noinline]] void filter_by_flight(BitMove flight) {
        ++rounds_;
        const Position after = movegen_.play(passed_, flight);
        const MateInOneFilter filter(movegen_, after);
        if (filter.open() == 0 || has(filter.guarded_once(), flight.to)) return;
        bool must_check = false;
        if constexpr (MoveGen::is_orthodox) must_check = has_lasting_spares(after, filter);
        UsefulFirstMoves two(movegen_, after, filter,
                             must_check ? flight.to : lowest(filter.open()), false, nullptr, true);
        two.account_for_check();
        if (must_check && !two.add_quiet_king_moves()) return;
        // A first move of our king may walk into a battery.
        keep_useful(two, bit<Mask>(flight.to), position_.ours & position_.royals, 0);
    }

    /// Whether two of their officers cannot be pinned, discover nothing, and have a one-step move
    /// that does not check. Such a move cannot be blocked, and our second move can capture only one
    /// of the two. So that second move must be a check or a move of our king.
    [[nodiscard]] bool has_lasting_spares(const Position& after,
                                          const MateInOneFilter<MoveGen>& filter) const {
        const auto& pseudo = movegen_.pseudo();
        const int our_king = after.our_king();
        Mask men =
            filter.blockers() & ~after.pawns() & ~filter.guard(BitMan::queen, after.their_king());

        const Mask riders = (after.diagonals() & pseudo.bishop[our_king]) |
                            (after.straights() & pseudo.rook[our_king]);
        for (const int rider : Squares(riders & after.theirs))
            men &= ~FlatGeometry::between(rider, our_king);
        int found = 0;
        for (const int from : Squares(men)) {
            const BitMan man = after.orthodox_at(from);
            const Mask steps = movegen_.attacks(passed_.turn, man, from, ~Mask{});
            const Mask checks = movegen_.sources(passed_.turn, man, our_king) | bit<Mask>(our_king);
            found += (steps & ~after.theirs & ~checks) != 0 ? 1 : 0;
        }
        return found >= 2;
    }

    /// Drops the useless first moves. The defence's victim on `taken`, if any, and the `exempt` men
    /// keep all their moves.
    void keep_useful(UsefulFirstMoves<MoveGen>& two, Mask taken, Mask exempt, Mask way) {
        const std::span movers(movers_.data(), count_);
        for (const Mover& first : movers) two.add_first_moves(first.targets);
        for (const Mover& second : movers) {
            if (!has(taken, second.from)) two.add_second_moves(second.man, second.from);
        }
        left_ = 0;
        for (Mover& first : movers) {
            if (!has(taken | exempt, first.from)) {
                const Mask captures = first.targets & position_.theirs;
                const Mask kept =
                    way | (captures ^ two.plain_captures(first.man, first.from, captures, way));
                if ((first.targets & ~kept) != 0)
                    first.targets &=
                        kept | two.useful(first.man, first.from, first.targets & ~kept);
            }
            left_ += count(first.targets);
        }
    }

    const MoveGen& movegen_;
    const Position& position_;
    Position passed_;
    const RebirthTables<Mask>* rebirths_;
    bool has_plain_checks_;
    bool is_check_;
    int left_ = 0;
    int rounds_ = 0;
    std::size_t count_ = 0;
    std::array<Mover, most_men> movers_;
};

/// Those of the man's pseudo-legal targets that leave its king safe.
template <class MoveGen, class Mask>
Mask legal_targets(const MoveGen& movegen, const BasicPosition<Mask>& position,
                   const CheckInfo<Mask>& check_info, int from, Mask targets) {
    return from == check_info.king ? movegen.flights_among(position, targets)
                                   : movegen.safe_targets(position, check_info, from, targets);
}

/// Appends the legal moves that pass the filter: at least every key of a mate or selfmate in two,
/// and every mate in one. `likely` is a guess at a good defence.
template <Unconditioned MoveGen>
[[gnu::noinline]] void add_first_moves(const MoveGen& movegen,
                                       const typename MoveGen::Position& position, bool is_self,
                                       BitMove likely, std::vector<BitMove>& moves) {
    const CheckInfo check_info = movegen.check_info(position);
    const bool may_castle = (position.castlings & movegen.rules().castlings_of[position.turn]) != 0;
    if ((is_self && check_info.checkers != 0) || may_castle ||
        position.their_king() == nowhere_in<typename MoveGen::Mask>) {
        movegen.add_moves(position, moves);
        return;
    }
    MateInTwoFilter two_mover_filter(movegen, position, &check_info);
    if (is_self) {
        two_mover_filter.filter_for_selfmate();
    } else {
        two_mover_filter.filter_for_mate(likely);
    }
    const auto add = [&](BitMove move) {
        moves.push_back(move);
        return false;
    };
    two_mover_filter.for_each([&](int from, BitMan man, typename MoveGen::Mask targets) {
        if (targets != 0)
            movegen.any_in_group(position, from, man,
                                 legal_targets(movegen, position, check_info, from, targets), add);
    });
    movegen.any_special(position, check_info, add);
}

}  // namespace dawson::bits
