#include "bitboard/movegen/condition_movegen.hpp"

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <optional>
#include <span>

namespace dawson::bits {
namespace {

using MoveCopies = boost::container::small_vector<BitMove, 16>;

/// The visitor may ask the cache again, so it gets copies of the moves.
template <class Mask>
bool any_outcome(std::span<const HookedOutcome<Mask>> outcomes, FunctionRef<bool(BitMove)> visit) {
    if (outcomes.size() == 1) return visit(outcomes.front().move);
    MoveCopies moves;
    for (const HookedOutcome<Mask>& outcome : outcomes) moves.push_back(outcome.move);
    return std::any_of(moves.begin(), moves.end(), visit);
}

}  // namespace

// Pseudo-legal moves.

template <class Geometry>
bool ConditionMoveGen<Geometry>::any_moving_on(const Position& position, int from, BitMan man,
                                               int victim, Mask ends, Visit visit) const {
    Position walking;
    walking.turn = opponent(position.turn);
    walking.ours = position.occupied() & ~bit<Mask>(from);
    ends &= plain_.targets(walking, victim, position.man_at(victim)) &
            (tables_->pawn_ends[position.turn] | all_if<Mask>(man != BitMan::pawn));
    const auto type = static_cast<BitMoveType>(static_cast<int>(BitMoveType::moving_on) + victim);
    return plain_.any_in_group(position, from, man, ends, [&](BitMove move) {
        return visit(BitMove::of(from, move.to, move.man, type));
    });
}

template <class Geometry>
[[gnu::noinline]] bool ConditionMoveGen<Geometry>::any_pseudo_legal(const Position& position,
                                                                    int from, BitMan man,
                                                                    Mask targets,
                                                                    Visit visit) const {
    const Mask hooked = targets & hooked_targets(position, from, man);
    for (const int target : Squares(hooked)) {
        const bool goes_on = tables_->moves_on && has(position.theirs, target) && target != from;
        if (goes_on ? any_moving_on(position, from, man, target, ~Mask{}, visit)
                    : any_outcome(hooks_->walks(position, from, target), visit)) {
            return true;
        }
    }
    return plain_.any_in_group(position, from, man, targets ^ hooked, visit);
}

template <class Geometry>
[[gnu::flatten]] bool ConditionMoveGen<Geometry>::any_hooked_check(const Position& position,
                                                                   int from, Mask targets,
                                                                   const std::array<Mask, 2>& zones,
                                                                   Visit visit) const {
    MoveCopies moves;
    for (const int target : Squares(targets)) {
        for (const Outcome& outcome : hooks_->walks(position, from, target)) {
            const Mask written = outcome.written | bit<Mask>(from);
            if (((written & zones[0]) != 0 && (written & zones[1]) != 0) ||
                plain_.in_check(outcome.applied_to(position))) {
                moves.push_back(outcome.move);
            }
        }
    }
    return std::any_of(moves.begin(), moves.end(), visit);
}

template <class Geometry>
[[gnu::noinline]] bool ConditionMoveGen<Geometry>::any_special_pseudo_legal(
    const Position& position, Visit visit) const {
    if (rules().has_plain_moves)
        return plain_.any_special(position, plain_.check_info(position), visit);
    if (position.en_passant != nowhere_in<Mask> && has(position.theirs, position.passer)) {
        for (const int from : Squares(tables_->en_passant_takers(position, position.turn))) {
            if (any_outcome(hooks_->walks(position, from, position.passer), visit)) return true;
        }
    }
    for (const int row : Squares(position.castlings & rules().castlings_of[position.turn])) {
        if ((rules().castlings[row].empty & position.occupied()) == 0 &&
            any_outcome(hooks_->castlings(position, row), visit)) {
            return true;
        }
    }
    return false;
}

template <class Geometry>
bool ConditionMoveGen<Geometry>::hooks_read_widely(const Position& position) const {
    int asked = 0;
    int wide = 0;
    // A long step reads all enemies, to see whether one could take en passant.
    any_man<false>(position, position.ours, [&](int from, BitMan man) {
        const Mask quiets = plain_.targets(position, from, man) & ~position.theirs;
        const Mask hooked = hooked_targets(position, from, man);
        for (const int to : Squares(quiets)) {
            if (rules().long_step(position.turn, man, from, to)) continue;
            ++asked;
            wide += has(hooked, to) && hooks_->reads_widely(position, from, to) ? 1 : 0;
        }
        return asked > 40;
    });
    return 3 * wide > asked;
}

// Legal moves.

template <class Geometry>
[[gnu::noinline, gnu::flatten]] bool ConditionMoveGen<Geometry>::any_tested(
    const Position& position, int from, BitMan man, Mask targets, Visit visit) const {
    // A plain test of check does not ask the cache, so each answer is looked up only once.
    const Mask hooked = tables_->has_plain_checks && !tables_->moves_on
                            ? targets & hooked_targets(position, from, man)
                            : 0;
    MoveCopies moves;
    for (const int target : Squares(hooked)) {
        moves.clear();
        for (const Outcome& outcome : hooks_->walks(position, from, target)) {
            if (!plain_.left_in_check(outcome.applied_to(position))) moves.push_back(outcome.move);
        }
        if (std::any_of(moves.begin(), moves.end(), visit)) return true;
    }
    return targets != hooked &&
           any_pseudo_legal(position, from, man, targets ^ hooked, [&](BitMove move) {
               return !left_in_check(play(position, move)) && visit(move);
           });
}

/// Whether the side to move can take a man that attacks its king. It may miss such a move.
template <class Geometry>
[[gnu::flatten]] bool ConditionMoveGen<Geometry>::can_take_checker(const Position& position) const {
    // Other hooks may read so much that their captures are better left until last.
    if (tables_->has_hooked_moves && !tables_->moves_on && !tables_->rebirths.knows_victims())
        return false;
    const Mask occupied = position.occupied();
    const Mask checkers = plain_.attackers(position, opponent(position.turn), position.theirs,
                                           position.our_king(), occupied);
    if (checkers == 0 || several(checkers)) return false;
    const int checker = lowest(checkers);
    const Mask captors =
        plain_.attackers(position, position.turn, position.ours & ~checkers, checker, occupied);
    for (const int from : Squares(captors)) {
        if (has(position.royals, from) && plain_.is_attacked_for_king(position, checker)) continue;
        const BitMan man = position.man_at(from);
        const Mask target =
            permitted(position, from, plain_.targets(position, from, man) & checkers);
        if (target != 0 && any_tested(position, from, man, target, [](BitMove) { return true; }))
            return true;
    }
    return false;
}

/// The man's targets. Where rebirths are known, it leaves out the captures that cannot parry a
/// single check, since neither the captor nor its victim would stand in the way.
template <class Geometry>
auto ConditionMoveGen<Geometry>::parrying_captures(const Position& position,
                                                   const CheckInfo<Mask>& check_info, int from,
                                                   Mask targets) const -> Mask {
    if (count(check_info.checkers) != 1 || from == check_info.king || !tables_->has_plain_checks ||
        !tables_->rebirths.knows_victims())
        return targets;
    for (const int victim : Squares(targets & position.theirs & ~check_info.parries)) {
        const Mask added = tables_->rebirths.added_squares(position, bit<Mask>(from), victim);
        if ((added & check_info.parries) == 0) targets ^= bit<Mask>(victim);
    }
    return targets;
}

/// A check that conditions restrict may also be answered by paralysing the checker, or by changing
/// its contact, or whatever a hook has read.
template <class Geometry>
auto ConditionMoveGen<Geometry>::parries_of(const Position& position,
                                            const CheckInfo<Mask>& check_info) const
    -> CheckZone<Mask> {
    CheckZone<Mask> parries{check_info.parries & check_info.hopper_parries, check_info.hurdles};
    if (tables_->has_plain_checks || check_info.checkers == 0) return parries;
    const Side enemy = opponent(position.turn);
    if (tables_->hooks_judge_checks) {
        return hooks_->check_zone(position, enemy, lowest(check_info.checkers), check_info.king,
                                  true);
    }
    if (several(check_info.checkers) ||
        !this->any_could_take(position, enemy, check_info.checkers, check_info.king)) {
        return {};
    }
    if (tables_->contact) {
        const Mask neighbours = this->in_contact_with(bit<Mask>(check_info.king));
        (*tables_->contact ? parries.men : parries.squares) |= neighbours;
    }
    const int checker = lowest(check_info.checkers);
    const std::optional<BitMan> kind =
        tables_->of(enemy, position.man_at(checker)).paralysers[has(position.royals, checker)];
    if (!kind) return parries;
    const Mask sources = plain_.sources(position.turn, *kind, checker);
    for (const int from : Squares(position.ours)) {
        if (position.man_at(from) != *kind) continue;
        if (has(sources, from)) return {};
        parries.men |= bit<Mask>(from);
    }
    parries.squares |= sources & rules().promotion_squares[position.turn];
    return parries;
}

/// A superset of the targets on which the man could answer the check. An effect that
/// only changes the mover does not help it.
template <class Geometry>
auto ConditionMoveGen<Geometry>::parrying_targets(const Position& position,
                                                  const CheckZone<Mask>& parries, int from,
                                                  BitMan man) const -> Mask {
    const Mask squares = parries.squares | all_if<Mask>(has(parries.men, from));
    if (squares == ~Mask{} || !tables_->has_hooked_moves) return squares;
    const KindRules<Mask>& kind = tables_->of(position.turn, man);
    const bool is_bounded = tables_->has_plain_checks && tables_->most_added_men == 0;
    return squares | (is_bounded ? kind.unbounded : kind.changing).of(position, from) |
           position.royals;
}

/// Where `CheckInfo` may vouch for the move of an odd man: a neutral one must not check its own
/// side from there.
template <class Geometry>
auto ConditionMoveGen<Geometry>::untested_for_odd(const Position& position, int from,
                                                  BitMan man) const -> Mask {
    if (has(position.royals, from)) return 0;
    return ~(plain_.sources(opponent(position.turn), man, position.our_king()) |
             (rules().promotion_squares[position.turn] & all_if<Mask>(man == BitMan::pawn)));
}

/// Visits the legal moves, whatever the side must prefer. Those that need no test come first, and
/// the king's before all, unless long moves are wanted. It may leave out those whose `rank_of` is
/// below `*least_rank`, which the visitor may raise.
template <class Geometry>
[[gnu::noinline, gnu::flatten]] bool ConditionMoveGen<Geometry>::any_legal(
    const Position& position, Visit visit, bool only_odd, const int* least_rank) const {
    struct Unverified {
        Mask targets;
        int from;
        BitMan man;
    };
    std::array<Unverified, nowhere_in<Mask>> unverified;  // There is at most one for each square.
    std::size_t unverified_count = 0;
    const Mask odd = odd_men(position);
    const auto targets_of = [&](int from, BitMan man, Mask wanted) {
        if (least_rank != nullptr) wanted &= ranked_squares(position, from, *least_rank);
        return permitted(position, from, plain_.targets(position, from, man) & wanted);
    };
    const auto put_off = [&](int from, BitMan man, Mask targets) {
        if (targets != 0) unverified[unverified_count++] = {targets, from, man};
    };
    const Mask king = position.ours & position.royals & ~odd;
    const auto any_flight = [&] {
        if (king == 0) return false;
        const int from = lowest(king);
        const Mask steps = targets_of(from, BitMan::king, ~Mask{});
        Mask doubtful = steps & hooked_targets(position, from, BitMan::king);
        if (!only_odd && any_safe_step(position, steps ^ doubtful, doubtful, visit)) return true;
        put_off(from, BitMan::king, doubtful);
        return false;
    };
    const bool king_waits =
        least_rank != nullptr && tables_->ranks[position.turn].prefers_long_moves();
    if (!king_waits && any_flight()) return true;
    CheckInfo<Mask> check_info = plain_.check_info(position);
    CheckZone<Mask> parries = parries_of(position, check_info);
    parries.men |= odd;
    // `check_info` ignores a check by the other king.
    const Mask kings = plain_.pseudo().king[check_info.king] & position.royals & ~position.ours;
    check_info.parries &= all_if<Mask>((kings & ~odd) == 0);
    const auto any_of_man = [&](int from, BitMan man) {
        const bool is_odd = has(odd, from);
        const Mask targets = targets_of(from, man, parrying_targets(position, parries, from, man));
        if (targets == 0) return false;
        const Mask hooked = targets & hooked_targets(position, from, man);
        const Mask vouched =
            is_odd ? untested_for_odd(position, from, man) : all_if<Mask>(!only_odd);
        const Mask sure =
            plain_.safe_targets(position, check_info, from, targets & ~hooked & vouched);
        put_off(from, man, tables_->has_plain_checks && !is_odd ? hooked : targets ^ sure);
        return plain_.any_in_group(position, from, man, sure, visit);
    };
    if (any_man<false>(position, position.ours ^ king, any_of_man) || (king_waits && any_flight()))
        return true;
    for (const Unverified& entry : std::span(unverified.data(), unverified_count)) {
        const Mask targets = parrying_captures(position, check_info, entry.from, entry.targets);
        if (any_tested(position, entry.from, entry.man, targets, visit)) return true;
    }
    return any_special(position, visit);
}

/// Visits the king's steps to squares that no walk reaches. Where an attack need not be a check,
/// the others become `doubtful`.
template <class Geometry>
bool ConditionMoveGen<Geometry>::any_safe_step(const Position& position, Mask steps, Mask& doubtful,
                                               Visit visit) const {
    for (const int to : Squares(steps)) {
        if (plain_.is_attacked_for_king(position, to)) {
            doubtful |= bit<Mask>(to) & all_if<Mask>(!tables_->has_plain_checks);
        } else if (visit(BitMove::of(position.our_king(), to, BitMan::king))) {
            return true;
        }
    }
    return false;
}

/// The legal castlings and captures en passant.
template <class Geometry>
bool ConditionMoveGen<Geometry>::any_special(const Position& position, Visit visit) const {
    const auto if_legal = [&](BitMove move) {
        return !left_in_check(play(position, move)) && visit(move);
    };
    return (position.en_passant != nowhere_in<Mask> || position.castlings != 0) &&
           any_special_pseudo_legal(position, if_legal);
}

/// A number that orders the moves as the side must prefer them: by its ranks, or captures first.
template <class Geometry>
int ConditionMoveGen<Geometry>::rank_of(const Position& position, BitMove move) const {
    const MoveRanks<Mask>& ranks = tables_->ranks[position.turn];
    if (ranks.empty()) return Base::captures(position, move) ? 1 : 0;
    if (Base::castles(move)) return ranks.of_castling(this->castling_row(position, move));
    return ranks.of_walk(move.from, this->landing(position, move));
}

/// A superset of the man's targets with at least this rank.
template <class Geometry>
auto ConditionMoveGen<Geometry>::ranked_squares(const Position& position, int from, int rank) const
    -> Mask {
    const MoveRanks<Mask>& ranks = tables_->ranks[position.turn];
    if (ranks.empty()) return position.theirs | all_if<Mask>(rank == 0);
    return ranks.at_least(rank, from) | (position.theirs & all_if<Mask>(tables_->has_hooked_moves));
}

template <class Geometry>
bool ConditionMoveGen<Geometry>::is_preferred(const Position& position, BitMove move) const {
    if (!chooses(position.turn)) return true;
    const int own = rank_of(position, move);
    const int better = own + 1;
    return !any_legal(
        position, [&](BitMove rival) { return rank_of(position, rival) > own; }, false, &better);
}

template <class Geometry>
void ConditionMoveGen<Geometry>::add_moves(const Position& position,
                                           std::vector<BitMove>& moves) const {
    const bool must_choose = chooses(position.turn);
    const std::size_t first = moves.size();
    int best = 0;
    const auto add = [&](BitMove move) {
        if (must_choose) {
            const int own = rank_of(position, move);
            if (own < best) return false;
            if (own > best) moves.resize(first);
            best = own;
        }
        moves.push_back(move);
        return false;
    };
    any_legal(position, add, false, must_choose ? &best : nullptr);
}

template <class Geometry>
void ConditionMoveGen<Geometry>::add_odd_moves(const Position& position,
                                               std::vector<BitMove>& moves) const {
    const auto add = [&](BitMove move) {
        moves.push_back(move);
        return false;
    };
    any_legal(position, add, true, nullptr);
}

template <class Geometry>
bool ConditionMoveGen<Geometry>::any_move(const Position& position, Visit visit) const {
    if (!chooses(position.turn)) return any_legal(position, visit, false, nullptr);
    std::vector<BitMove> moves;
    moves.reserve(8);
    add_moves(position, moves);
    return std::ranges::any_of(moves, visit);
}

template <class Geometry>
int ConditionMoveGen<Geometry>::count_moves(const Position& position) const {
    int moves = 0;
    any_move(position, [&](BitMove) { return ++moves < 0; });
    return moves;
}

template <class Geometry>
bool ConditionMoveGen<Geometry>::has_move(const Position& position) const {
    // That is the usual answer to a check that the filters let through.
    return can_take_checker(position) ||
           any_legal(
               position, [](BitMove) { return true; }, false, nullptr);
}

template <class Geometry>
GameResult ConditionMoveGen<Geometry>::result(const Position& position) const {
    return game_result(rules(), position, in_check(position), [&] { return has_move(position); });
}

template <class Geometry>
[[gnu::flatten]] bool ConditionMoveGen<Geometry>::fits(const Position& position,
                                                       BitMove move) const {
    if (!has(position.ours, move.from)) return false;
    const BitMan man = position.man_at(move.from);
    if (move.type == BitMoveType::plain && tables_->has_free_quiets && !chooses(position.turn) &&
        man != BitMan::pawn && !is_fairy(man) && !has(position.theirs, move.to)) {
        return man == move.man && has(plain_.targets(position, move.from, man), move.to);
    }
    const int target =
        this->moves_on(move) ? Base::offset_of(move, BitMoveType::moving_on) : move.to;
    const Mask targets = permitted(position, move.from,
                                   plain_.targets(position, move.from, man) & bit<Mask>(target));
    if (targets == 0) return false;
    const bool is_plain =
        man != BitMan::pawn && (targets & hooked_targets(position, move.from, man)) == 0;
    const auto is_it = [&](BitMove own) { return own == move; };
    return (is_plain ? is_it(BitMove::of(move.from, target, man))
                     : any_pseudo_legal(position, move.from, man, targets, is_it)) &&
           is_preferred(position, move);
}

template class ConditionMoveGen<FlatGeometry>;
template class ConditionMoveGen<TableGeometry<Bitboard>>;
template class ConditionMoveGen<TableGeometry<Bitboard128>>;
template class ConditionMoveGen<TableGeometry<Bitboard256>>;

}  // namespace dawson::bits
