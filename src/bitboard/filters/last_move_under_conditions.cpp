#include "bitboard/filters/last_move_under_conditions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "bitboard/filters/defence_score.hpp"
#include "bitboard/filters/helpmate_filter.hpp"
#include "bitboard/filters/mate_in_one_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "bitboard/filters/selfmate_filter.hpp"
#include "bitboard/filters/stalemate_filter.hpp"

namespace dawson::bits {
namespace {

template <class MoveGen, class Mask>
[[gnu::noinline, gnu::flatten]] bool any_mating_candidate(const MoveGen& movegen,
                                                          const BasicPosition<Mask>& position,
                                                          const Exemptions<Mask>& exemptions,
                                                          Mask free_men, bool needs_check,
                                                          typename MoveGen::Visit visit) {
    return MatingCandidates<MoveGen>(movegen, position, exemptions, free_men, needs_check, visit)
        .any();
}

/// The men whose moves `SelfmateFilter` cannot rule out. Where conditions restrict checks, our king
/// may stand on a square that a walk reaches, and then any move of theirs may check.
template <class MoveGen, class Mask>
Mask unjudged_men(const MoveGen& movegen, const BasicPosition<Mask>& position) {
    const auto& plain = movegen.plain();
    const Mask odd = MoveGen::odd_men(position);
    if (!movegen.tables().frees_quiets(opponent(position.turn)) || (odd & position.royals) != 0)
        return ~Mask{};
    if (movegen.tables().has_plain_checks) return odd;
    const CheckInfo<Mask> check_info = plain.check_info(position);
    if (check_info.zone != 0 || odd != 0 || plain.in_check(position) ||
        plain.left_in_check(position)) {
        return ~Mask{};
    }
    return check_info.pinned | check_info.unverified | position.royals;
}

/// Visits the pseudo-legal moves that pass `HelpmateFilter`. Nothing if that does not apply.
template <class MoveGen, class Mask>
[[gnu::noinline]] std::optional<bool> any_helping_move(const MoveGen& movegen,
                                                       const BasicPosition<Mask>& position,
                                                       bool needs_check,
                                                       typename MoveGen::Visit visit) {
    // A side that must choose by rank has few moves.
    if (!movegen.tables().ranks[position.turn].empty()) return std::nullopt;
    const HelpmateFilter filter(movegen, position, needs_check);
    if (!filter.applies()) return std::nullopt;
    const auto if_helping = [&](BitMove move) { return filter.may_help(move) && visit(move); };
    const auto any_wanted = [&](int from, BitMan man) {
        Mask targets = filter.wanted(from, man);
        if (targets == 0) return false;
        targets &= movegen.plain().targets(position, from, man);
        targets = movegen.permitted(position, from, targets);
        return targets != 0 && movegen.any_pseudo_legal(position, from, man, targets, if_helping);
    };
    return MoveGen::template any_man<false>(position, position.ours, any_wanted) ||
           ((position.en_passant != nowhere_in<Mask> || position.castlings != 0) &&
            movegen.any_special_pseudo_legal(position, visit));
}

/// Whether the men allow `MateInTwoFilter`, where the rules do.
template <class MoveGen, class Mask>
bool suits_first_move_filter(const MoveGen& movegen, const BasicPosition<Mask>& position) {
    const ConditionTables<Mask>& tables = movegen.tables();
    const bool needs_plain_men = tables.has_hooked_moves || !tables.filters_first_moves;
    return (MoveGen::odd_men(position) & (position.royals | all_if<Mask>(needs_plain_men))) == 0 &&
           position.their_king() != nowhere_in<Mask> &&
           (position.castlings & movegen.rules().castlings_of[position.turn]) == 0 &&
           count(position.ours) <= MateInTwoFilter<typename MoveGen::Plain>::most_men;
}

template <class Mask>
const RebirthTables<Mask>* rebirths_to_mind(const ConditionTables<Mask>& tables) {
    return tables.has_hooked_moves ? &tables.rebirths : nullptr;
}

/// Of the moves from index `first` on, drops those to which a flight is an answer in a mate in two.
/// Where restrictions bear on all other moves, the king's steps are the only sure defences.
template <class MoveGen, class Mask>
void drop_moves_refuted_by_flights(const MoveGen& movegen, const BasicPosition<Mask>& position,
                                   std::vector<BitMove>& moves, std::ptrdiff_t first) {
    const MateInOneFilter guards(movegen.plain(), position);
    if (guards.open() == 0) return;
    MateInTwoFilter filter(movegen.plain(), position, nullptr, rebirths_to_mind(movegen.tables()));
    filter.filter_by_flights(guards);
    std::array<Mask, nowhere_in<Mask>> kept;
    filter.for_each([&](int from, BitMan, Mask targets) { kept[from] = targets; });
    const auto is_dropped = [&](BitMove move) {
        return !has(kept[move.from], move.to) &&
               (position.en_passant == nowhere_in<Mask> || !MoveGen::captures(position, move));
    };
    moves.erase(std::remove_if(moves.begin() + first, moves.end(), is_dropped), moves.end());
}

/// What a last move must leave to the other side.
struct LastMoveOutcome {
    bool check;
    bool no_move;
};

/// Whether the pseudo-legal move has that outcome, and may be played.
template <class MoveGen, class Mask>
bool has_outcome(const MoveGen& movegen, const BasicPosition<Mask>& position, BitMove move,
                 LastMoveOutcome wanted) {
    const BasicPosition<Mask> next = movegen.play(position, move);
    return movegen.in_check(next) == wanted.check && !movegen.left_in_check(next) &&
           !(wanted.no_move && movegen.has_move(next)) && movegen.is_preferred(position, move);
}

/// Whether the side to move has a move, and mates with each. `spare` is a move that did not in a
/// like position, and is set to one that does not here.
template <class MoveGen, class Mask>
bool mates_with_each_move(const MoveGen& movegen, const BasicPosition<Mask>& position,
                          BitMove& spare) {
    // Finding the best moves by rank costs more than finding that none mates.
    if (!movegen.tables().ranks[position.turn].empty()) {
        if (!can_mate(movegen, position)) return false;
    } else if (spare != BitMove{} && movegen.fits(position, spare)) {
        const BasicPosition<Mask> next = movegen.play(position, spare);
        if (!movegen.left_in_check(next) && !movegen.in_check(next)) return false;
    }
    bool has_move = false;
    const auto fails_to_mate = [&](BitMove move) {
        has_move = true;
        if (move.type == BitMoveType::plain && move.man != BitMan::king) spare = move;
        return !movegen.is_mate(movegen.play(position, move));
    };
    return !movegen.any_move(position, fails_to_mate) && has_move;
}

}  // namespace

template <class MoveGen>
bool LastMovesUnderConditions<MoveGen>::any_mate(const MoveGen& movegen, const Position& position,
                                                 Visit visit) {
    using Mask = typename MoveGen::Mask;
    const auto mates = [&](BitMove move) {
        return has_outcome(movegen, position, move, {.check = true, .no_move = true}) &&
               visit(move);
    };
    return position.their_king() != nowhere_in<Mask> &&
           any_mating_candidate(movegen, position, {}, Mask{}, true, mates);
}

template <class MoveGen>
bool LastMovesUnderConditions<MoveGen>::can_check(const MoveGen& movegen,
                                                  const Position& position) {
    using Mask = typename MoveGen::Mask;
    const auto checks = [&](BitMove move) {
        return has_outcome(movegen, position, move, {.check = true, .no_move = false});
    };
    return position.their_king() != nowhere_in<Mask> &&
           any_mating_candidate(movegen, position, {.flights = true}, Mask{}, true, checks);
}

template <class MoveGen>
bool LastMovesUnderConditions<MoveGen>::can_stalemate(const MoveGen& movegen,
                                                      const Position& position) {
    using Mask = typename MoveGen::Mask;
    const auto stalemates = [&](BitMove move) {
        return has_outcome(movegen, position, move, {.check = false, .no_move = true});
    };
    if (position.their_king() == nowhere_in<Mask>) return movegen.any_move(position, stalemates);
    Exemptions<Mask> exemptions{.quiet_from = ~Mask{}};
    Mask free_men = unjudged_men(movegen, position);
    if (free_men == ~Mask{}) {
        free_men = 0;
    } else {
        exemptions = stalemate_exemptions(movegen.plain(), position);
    }
    return any_mating_candidate(movegen, position, exemptions, free_men, false, stalemates);
}

template <class MoveGen>
bool LastMovesUnderConditions<MoveGen>::must_mate(const MoveGen& movegen,
                                                  const Position& position) {
    BitMove spare;
    return mates_with_each_move(movegen, position, spare);
}

template <class MoveGen>
bool LastMovesUnderConditions<MoveGen>::any_selfmate(const MoveGen& movegen,
                                                     const Position& position, Visit visit) {
    using Mask = typename MoveGen::Mask;
    if (position.our_king() == nowhere_in<Mask>) return false;
    BitMove spare;
    const auto forces_mate = [&](BitMove move) {
        const Position next = movegen.play(position, move);
        return !movegen.left_in_check(next) && mates_with_each_move(movegen, next, spare) &&
               movegen.is_preferred(position, move) && visit(move);
    };
    const Mask free_men =
        position.their_king() == nowhere_in<Mask> ? ~Mask{} : unjudged_men(movegen, position);
    if (free_men == ~Mask{}) {
        // A move that forces a mate also allows one.
        const std::optional<bool> found = any_helping_move(movegen, position, true, forces_mate);
        return found ? *found : movegen.any_move(position, forces_mate);
    }
    const Exemptions<Mask> exemptions = SelfmateFilter(movegen.plain(), position).exemptions();
    return any_mating_candidate(movegen, position, exemptions, free_men, false, forces_mate);
}

/// The filter does not judge the moves of odd men, or those made en passant.
template <class MoveGen>
void LastMovesUnderConditions<MoveGen>::add_first_moves(const MoveGen& movegen,
                                                        const Position& position, bool is_self,
                                                        BitMove likely,
                                                        std::vector<BitMove>& moves) {
    using Mask = typename MoveGen::Mask;
    const ConditionTables<Mask>& tables = movegen.tables();
    if (!suits_first_move_filter(movegen, position) ||
        (is_self && !movegen.rules().has_plain_moves))
        return movegen.add_moves(position, moves);
    if (!tables.filters_first_moves) {
        const std::ptrdiff_t first = std::ssize(moves);
        movegen.add_moves(position, moves);
        if (tables.filters_by_flights && !is_self)
            drop_moves_refuted_by_flights(movegen, position, moves, first);
        return;
    }
    const auto& plain = movegen.plain();
    const CheckInfo<Mask> check_info = plain.check_info(position);
    if (is_self && check_info.checkers != 0) return movegen.add_moves(position, moves);
    MateInTwoFilter filter(plain, position, &check_info, rebirths_to_mind(tables));
    if (is_self) {
        filter.filter_for_selfmate();
    } else {
        filter.filter_for_mate(likely);
    }
    const Mask odd = MoveGen::odd_men(position);
    const bool has_odd_moves = odd != 0 || position.en_passant != nowhere_in<Mask>;
    if (has_odd_moves) movegen.add_odd_moves(position, moves);
    const auto add = [&](BitMove move) {
        moves.push_back(move);
        return false;
    };
    filter.for_each([&](int from, BitMan man, Mask targets) {
        if (targets == 0 || has(odd, from)) return;
        targets = movegen.permitted(position, from, targets);
        const Mask hooked = targets & movegen.hooked_targets(position, from, man);
        if (hooked != 0 && !has_odd_moves) movegen.any_tested(position, from, man, hooked, add);
        plain.any_in_group(position, from, man,
                           legal_targets(plain, position, check_info, from, targets & ~hooked),
                           add);
    });
}

template <class MoveGen>
void LastMovesUnderConditions<MoveGen>::add_helping_moves(const MoveGen& movegen,
                                                          const Position& position,
                                                          bool needs_check,
                                                          std::vector<BitMove>& moves) {
    const auto add = [&](BitMove move) {
        if (!movegen.left_in_check(movegen.play(position, move))) moves.push_back(move);
        return false;
    };
    if (!any_helping_move(movegen, position, needs_check, add).has_value())
        movegen.add_moves(position, moves);
}

template <class MoveGen>
int LastMovesUnderConditions<MoveGen>::defence_score(const MoveGen& movegen,
                                                     const Position& position) {
    // Where conditions leave checks and their answers nearly as they are, a plain count is cheaper.
    if (movegen.tables().filters_first_moves) return bits::defence_score(movegen.plain(), position);
    return bits::defence_score(movegen.plain(), movegen, position);
}

template struct LastMovesUnderConditions<FlatConditionMoveGen>;
template struct LastMovesUnderConditions<BoardConditionMoveGen<Bitboard>>;
template struct LastMovesUnderConditions<BoardConditionMoveGen<Bitboard128>>;
template struct LastMovesUnderConditions<BoardConditionMoveGen<Bitboard256>>;

}  // namespace dawson::bits
