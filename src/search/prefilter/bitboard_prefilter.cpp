#include "search/prefilter/bitboard_prefilter.hpp"

#include <algorithm>

#include "bitboard/filters/defence_score.hpp"
#include "bitboard/filters/last_move.hpp"

namespace dawson {
namespace {

using bits::Bitboard;
using bits::BitMan;
using bits::BitMove;
using bits::BitPosition;

/// Lists the moves that pass `MateInOneFilter` and, if flights can be relied on, leave no empty
/// flight. It lists all promotions, and all captures unless they are known to have no side effects.
template <class MoveGen>
void list_covering_flights(const MoveGen& movegen, const BitPosition& position,
                           const SafeAssumptions& safe, bits::Exemptions exemptions,
                           CandidateMoves& list) {
    const bits::MateInOneFilter filter(movegen, position);
    const Bitboard open = safe.flights && !exemptions.flights ? filter.open() & ~position.ours : 0;
    exemptions.flights = true;  // The filter would rely on captures by the king being legal.
    filter.any_move(
        [&](BitMove move) {
            const Bitboard taken = filter.guard(move.man, move.to) | bits::bit(move.to);
            const bool is_free =
                move.man == BitMan::king && bits::has(exemptions.any_king, move.to);
            if (is_free || (open & ~taken) == 0) list.add(move.from, bits::bit(move.to));
            return false;
        },
        exemptions);
    const Bitboard victims = safe.captures ? 0 : position.theirs;
    const Bitboard promoting = movegen.rules().promotion_squares[position.turn];
    movegen.any_group(
        position,
        [&](int, BitMan man) { return man == BitMan::pawn ? victims | promoting : victims; },
        [&](int from, BitMan, Bitboard targets) {
            list.add(from, targets);
            return false;
        });
    list.add(position.our_king(), movegen.king_targets(position) & victims);
    list.has_specials = position.en_passant != bits::nowhere ||
                        (position.castlings & movegen.rules().castlings_of[position.turn]) != 0;
}

/// The position after the move, if it is one man's move to a square that is free or an enemy's.
template <class MoveGen>
std::optional<BitPosition> after_plain(const MoveGen& movegen, const BitPosition& position,
                                       const Move& move) {
    if (move.type > MoveType::long_step || move.from == no_square || move.to == no_square ||
        !bits::has(position.ours, move.from) ||
        bits::has(position.ours | position.royals, move.to)) {
        return std::nullopt;
    }
    BitMan man = MoveGen::man_at(position, move.from);
    if (man == BitMan::pawn &&
        bits::has(movegen.rules().promotion_squares[position.turn], move.to)) {
        man = BitMan::queen;
    }
    return movegen.play(position, BitMove::of(move.from, move.to, man));
}

/// Lists captures after which the captor may stand anywhere, unless there is no square from which
/// it could take all the flights that are open once the victim has gone.
template <class MoveGen>
void list_captures_going_on(const MoveGen& movegen, const BitPosition& position,
                            CandidateMoves& list) {
    const auto offer = [&](int from, BitMan man, Bitboard victims) {
        for (const int victim : bits::Squares(victims)) {
            BitPosition without = position;
            without.theirs &= ~bits::bit(victim) | position.royals;
            Bitboard covering = bits::all_squares;
            for (const int flight :
                 bits::Squares(bits::MateInOneFilter(movegen, without).open() & ~position.ours)) {
                covering &= movegen.sources(position.turn, man, flight) | bits::bit(flight);
            }
            if (covering != 0 || man == BitMan::pawn) list.add(from, bits::bit(victim));
        }
        return false;
    };
    movegen.any_group(
        position, [&](int, BitMan) { return position.theirs; }, offer);
    offer(position.our_king(), BitMan::king, movegen.king_targets(position) & position.theirs);
}

template <class MoveGen>
[[gnu::noinline]] void list_mating(const MoveGen& movegen, const BitPosition& position,
                                   const SafeAssumptions& safe, CandidateMoves& list) {
    // A condition may let the kings meet, or keep a man that attacks the king from checking.
    bits::Exemptions exemptions{.quiet_king = movegen.pseudo().king[position.their_king()]};
    if (movegen.left_in_check(position)) exemptions.quiet_from = bits::all_squares;
    if (!safe.lone_captors) return list_covering_flights(movegen, position, safe, exemptions, list);
    SafeAssumptions with_captures = safe;
    with_captures.captures = true;
    list_covering_flights(movegen, position, with_captures, exemptions, list);
    list_captures_going_on(movegen, position, list);
}

}  // namespace

void CandidateMoves::add(int from, std::uint64_t targets) {
    if (targets == 0) return;
    targets_[from] = bits::has(origins_, from) ? targets_[from] | targets : targets;
    origins_ |= bits::bit(from);
}

std::optional<BitboardPrefilter> BitboardPrefilter::of(const Rules& rules) {
    auto compiled = bits::compile_plain_rules(rules, nullptr);
    if (!compiled) return std::nullopt;
    return BitboardPrefilter(std::move(compiled), SafeAssumptions(rules));
}

bool BitboardPrefilter::list_mates(const Position& position, CandidateMoves& list) const {
    if (!safe_.quiet_checks) return false;
    const std::optional<BitPosition> seen = to_bit_position(*rules_, position);
    if (!seen || seen->their_king() == bits::nowhere) return false;
    with_plain_movegen(*rules_,
                       [&](const auto& movegen) { list_mating(movegen, *seen, safe_, list); });
    return true;
}

void BitboardPrefilter::keep_moves_allowing_mate(const Position& position, MoveList& moves) const {
    if (!safe_.quiet_checks) return;
    const std::optional<BitPosition> seen = to_bit_position(*rules_, position);
    if (!seen || seen->our_king() == bits::nowhere) return;
    with_plain_movegen(*rules_, [&](const auto& movegen) {
        std::erase_if(moves, [&](const Move& move) {
            if (move.type != MoveType::plain || move.captures()) return false;
            const auto quiet = BitMove::of(move.from, move.to, seen->man_at(move.from));
            if (quiet.man == BitMan::pawn &&
                bits::has(rules_->promotion_squares[seen->turn], quiet.to)) {
                return false;
            }
            CandidateMoves list;
            list_mating(movegen, movegen.play(*seen, quiet), safe_, list);
            return list.origins() == 0 && !list.has_specials;
        });
    });
}

bool BitboardPrefilter::list_selfmates(const Position& position, CandidateMoves& list) const {
    if (!safe_.spares) return false;
    const std::optional<BitPosition> seen = to_bit_position(*rules_, position);
    if (!seen || !bits::several(seen->royals)) return false;
    return with_plain_movegen(*rules_, [&](const auto& movegen) {
        if (movegen.in_check(*seen) || movegen.left_in_check(*seen)) return false;
        bits::Exemptions exemptions = bits::SelfmateFilter(movegen, *seen).exemptions();
        // A condition may let our king stand where a walk reaches it, and then no move is spare.
        exemptions.any_king = bits::all_squares;
        list_covering_flights(movegen, *seen, safe_, exemptions, list);
        // The same holds after a move that uncovers our king.
        const bits::CheckInfo check_info = movegen.check_info(*seen);
        for (const int from : bits::Squares(seen->ours)) {
            const bool shields = bits::has(check_info.pinned | check_info.unverified, from);
            list.add(from, shields ? bits::all_squares : check_info.zone);
        }
        return true;
    });
}

bool BitboardPrefilter::rank(const Position& position, std::span<RankedMove> defences) const {
    const std::optional<BitPosition> seen = to_bit_position(*rules_, position);
    if (!seen) return false;
    with_plain_movegen(*rules_, [&](const auto& movegen) {
        for (RankedMove& defence : defences) {
            const std::optional<BitPosition> after = after_plain(movegen, *seen, defence.move);
            defence.rank +=
                bits::defence_score(movegen, after ? *after : seen->with_turn_skipped());
        }
    });
    return true;
}

std::optional<int> BitboardPrefilter::defence_score(const Position& position) const {
    const std::optional<BitPosition> seen = to_bit_position(*rules_, position);
    if (!seen) return std::nullopt;
    return with_plain_movegen(
        *rules_, [&](const auto& movegen) { return bits::defence_score(movegen, *seen); });
}

}  // namespace dawson
