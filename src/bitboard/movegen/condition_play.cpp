#include "bitboard/movegen/condition_play.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace dawson::bits {

// Checks.

template <class Geometry>
bool ConditionPlay<Geometry>::in_check(const Position& position) const {
    return gives_check(position, opponent(position.turn), position.our_king());
}

template <class Geometry>
bool ConditionPlay<Geometry>::left_in_check(const Position& position) const {
    return gives_check(position, position.turn, position.their_king());
}

template <class Geometry>
[[gnu::flatten]] bool ConditionPlay<Geometry>::gives_check(const Position& position, Side side,
                                                           int royal) const {
    const Mask men = Plain::checking(position, position.men(side));
    const Mask checkers = plain_.attackers(position, side, men, royal, position.occupied());
    return checkers != 0 &&
           (tables_->has_plain_checks || any_could_take(position, side, checkers, royal));
}

template <class Geometry>
[[gnu::noinline, gnu::flatten]] bool ConditionPlay<Geometry>::any_could_take(
    const Position& position, Side side, Mask men, int royal) const {
    for (const int from : Squares(men)) {
        if (tables_->restricts && !has(allowed_squares(position, side, from), royal)) continue;
        if (!tables_->hooks_judge_checks || hooks_->checks(position, side, from, royal))
            return true;
    }
    return false;
}

/// Contact changes too often for the cache.
template <class Geometry>
auto ConditionPlay<Geometry>::zone_of_idle_attacks(const Position& position) const
    -> CheckZone<Mask> {
    if (tables_->contact || !(tables_->paralyses || tables_->hooks_judge_checks)) return {};
    const int royal = position.their_king();
    const Mask men = Plain::checking(position, position.ours);
    CheckZone<Mask> all{0, 0};
    for (const int from :
         Squares(plain_.attackers(position, position.turn, men, royal, position.occupied()))) {
        const CheckZone<Mask> zone =
            hooks_->check_zone(position, position.turn, from, royal, false);
        all.squares |= zone.squares;
        all.men |= zone.men;
    }
    return all;
}

/// A pawn that could be taken en passant counts as attacked.
template <class Geometry>
bool ConditionPlay<Geometry>::is_paralysed(const Position& position, Side side, int square) const {
    const KindRules<Mask>& own = tables_->of(side, position.man_at(square));
    const std::optional<BitMan> kind = own.paralysers[has(position.royals, square) ? 1 : 0];
    if (!kind) return false;
    const Side enemy = opponent(side);
    const Mask enemies = position.men(enemy) & ~bit<Mask>(square);
    const std::vector<Mask>& allowed = tables_->allowed_moves[enemy];
    const auto may_go = [&](int from, int to) { return allowed.empty() || has(allowed[from], to); };
    if (position.en_passant != nowhere_in<Mask> && position.passer == square) {
        for (const int from : Squares(tables_->en_passant_takers(position, enemy) & enemies)) {
            if (position.man_at(from) == *kind && may_go(from, position.en_passant)) return true;
        }
    }
    const Mask alike = *kind == BitMan::king
                           ? position.royals
                           : position.planes[lowest(static_cast<Bitboard>(*kind))];
    const Mask sources = is_fairy(*kind)
                             ? plain_.fairy(enemy, *kind).sources[square]
                             : tables_->orthodox_sources[enemy][square][orthodox_index(*kind)];
    for (const int from : Squares(enemies & alike & sources)) {
        if (position.man_at(from) == *kind && may_go(from, square) &&
            has(plain_.attacks(enemy, *kind, from, position.occupied()), square)) {
            return true;
        }
    }
    return false;
}

template <class Geometry>
auto ConditionPlay<Geometry>::allowed_squares(const Position& position, Side side, int from) const
    -> Mask {
    if (tables_->paralyses && is_paralysed(position, side, from)) return 0;
    return open_squares(side, from, position.occupied() ^ bit<Mask>(from));
}

/// Only a hook can let a royal man be taken.
template <class Geometry>
[[gnu::noinline, gnu::flatten]] auto ConditionPlay<Geometry>::restricted(const Position& position,
                                                                         int from,
                                                                         Mask targets) const
    -> Mask {
    const Mask royal = targets & position.royals & position.theirs & ~bit<Mask>(from);
    if (royal != 0) {
        const KindRules<Mask>& kind = tables_->of(position.turn, position.man_at(from));
        targets ^= tables_->moves_on ? royal : royal & ~kind.changing.of(position, from);
    }
    if (position.en_passant != nowhere_in<Mask> && !rules().has_plain_moves &&
        has(targets & position.theirs, position.passer) &&
        has(tables_->en_passant_takers(position, position.turn), from)) {
        targets ^= bit<Mask>(position.passer);
    }
    return tables_->restricts ? targets & allowed_squares(position, position.turn, from) : targets;
}

// Playing. Each sort of move has its own function, so that the result is built in place.

template <class Geometry>
auto ConditionPlay<Geometry>::play(const Position& position, BitMove move) const -> Position {
    if (move.type < BitMoveType::hooked_castling) return play_plain(position, move);
    return moves_on(move) ? play_moving_on(position, move) : play_hooked(position, move);
}

template <class Geometry>
[[gnu::noinline, gnu::flatten]] auto ConditionPlay<Geometry>::play_plain(const Position& position,
                                                                         BitMove move) const
    -> Position {
    Position next = plain_.play(position, move);
    if (rules().has_plain_moves) return next;
    if (position.castling_men != 0) {
        const auto& lost = tables_->castling_men_on;
        next.castling_men = position.castling_men & ~(lost[move.from] | lost[move.to]);
    }
    const bool may_step_far =
        move.man == BitMan::pawn
            ? std::abs(move.to - move.from) == 2 * plain_.width()
            : is_fairy(move.man) && tables_->of(position.turn, move.man).is_pawn;
    if (may_step_far) offer_en_passant(position, move, next);
    return next;
}

/// The general game leaves out a right that the side to move cannot use, unless a wrapper hides
/// which men can.
template <class Geometry>
[[gnu::noinline]] void ConditionPlay<Geometry>::offer_en_passant(const Position& position,
                                                                 BitMove move,
                                                                 Position& next) const {
    next.clear_en_passant();
    if (move.type != BitMoveType::plain || has(position.theirs, move.to)) return;
    const auto step = rules().long_step(position.turn, move.man, move.from, move.to);
    if (!step) return;
    next.set_en_passant(move.to, step->first_passed, step->last_passed);
    if (rules().captors_move_on) {
        tables_->drop_idle_en_passant(next);
    } else if (tables_->en_passant_takers(next, next.turn) == 0) {
        next.clear_en_passant();
    }
}

template <class Geometry>
auto ConditionPlay<Geometry>::play_hooked(const Position& position, BitMove move) const
    -> Position {
    Position next = outcome_of(position, move).applied_to(position);
    if (next.en_passant != nowhere_in<Mask>) tables_->drop_idle_en_passant(next);
    return next;
}

template <class Geometry>
auto ConditionPlay<Geometry>::play_moving_on(const Position& position, BitMove move) const
    -> Position {
    const int victim = offset_of(move, BitMoveType::moving_on);
    Position next =
        plain_.play(position.without(victim), BitMove::of(move.from, move.to, move.man));
    const auto& lost = tables_->castling_men_on;
    next.en_passant = nowhere_in<Mask>;
    next.castling_men = position.castling_men & ~(lost[move.from] | lost[victim]);
    next.castlings = next.castling_men & next.castling_men >> most_castling_rows;
    return next;
}

/// A pawn that is observed en passant stays so while its own side moves again.
template <class Geometry>
auto ConditionPlay<Geometry>::skip_turn(const Position& position) const -> Position {
    Position next = position.with_turn_skipped();
    if (position.en_passant != nowhere_in<Mask> && !rules().has_plain_moves &&
        !has(position.ours, position.passer)) {
        next.set_en_passant(position.passer, position.en_passant, position.last_passed);
        tables_->drop_idle_en_passant(next);
    }
    return next;
}

template <class Geometry>
int ConditionPlay<Geometry>::castling_row(const Position& position, BitMove move) const {
    if (move.type < BitMoveType::hooked_castling) return offset_of(move, BitMoveType::castling);
    const auto is_it = [&](const BitCastling<Mask>& castling) {
        return castling.side == position.turn && castling.move.to == move.to;
    };
    const auto& castlings = rules().castlings;
    return static_cast<int>(std::ranges::find_if(castlings, is_it) - castlings.begin());
}

/// The move must be a hooked one of this position.
template <class Geometry>
auto ConditionPlay<Geometry>::outcome_of(const Position& position, BitMove move) const
    -> const Outcome& {
    const bool is_walk = move.type >= BitMoveType::hooked_walk;
    const std::span<const Outcome> outcomes =
        is_walk ? hooks_->walks(position, move.from, move.to)
                : hooks_->castlings(position, castling_row(position, move));
    std::size_t index = is_walk ? offset_of(move, BitMoveType::hooked_walk) : 0;
    while (outcomes[index].move != move) ++index;
    return outcomes[index];
}

template <class Geometry>
bool ConditionPlay<Geometry>::takes_en_passant(const Position& position, BitMove move) const {
    if (move.type < BitMoveType::hooked_walk) return move.type == BitMoveType::en_passant;
    return !moves_on(move) && outcome_of(position, move).is_en_passant;
}

template <class Geometry>
int ConditionPlay<Geometry>::landing(const Position& position, BitMove move) const {
    if (move.type < BitMoveType::hooked_walk || moves_on(move)) return move.to;
    return outcome_of(position, move).landing;
}

template <class Geometry>
int ConditionPlay<Geometry>::arrival(const Position& position, BitMove move) const {
    if (move.type < BitMoveType::hooked_castling || moves_on(move)) return move.to;
    return outcome_of(position, move).arrival;
}

template class ConditionPlay<FlatGeometry>;
template class ConditionPlay<TableGeometry<Bitboard>>;
template class ConditionPlay<TableGeometry<Bitboard128>>;
template class ConditionPlay<TableGeometry<Bitboard256>>;

}  // namespace dawson::bits
