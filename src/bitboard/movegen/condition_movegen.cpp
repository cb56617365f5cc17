#include "bitboard/movegen/condition_movegen.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace dawson::bits {
namespace {

BitMove with_type(BitMove move, BitMoveType first, std::size_t offset) {
    move.type = static_cast<BitMoveType>(static_cast<std::size_t>(first) + offset);
    return move;
}

int offset_of(BitMove move, BitMoveType first) {
    return static_cast<int>(move.type) - static_cast<int>(first);
}

/// The victim's square of a fairy capture.
int victim_of(BitMove move) {
    return move.type >= BitMoveType::promoting_victim ? move.to
                                                      : offset_of(move, BitMoveType::fairy_capture);
}

/// The side whose pawn has just passed the square.
Side passing_side(int passed) { return passed < 32 ? Side::white : Side::black; }

Bitboard passing_pawn(const BitPosition& position) {
    if (position.en_passant == nowhere) return 0;
    return FlatGeometry::ahead(passing_side(position.en_passant), bit(position.en_passant));
}

Bitboard men_of_kind(const BitPosition& position, Bitboard men, BitMan kind) {
#pragma GCC unroll 8
    for (int plane = 0; plane < 8; ++plane) {
        men &= position.planes[plane] ^ all_if(!has(static_cast<Bitboard>(kind), plane));
    }
    return men;
}

constexpr int squared_length(int from, int to) {
    const int files = to % 8 - from % 8;
    const int ranks = to / 8 - from / 8;
    return files * files + ranks * ranks;
}

constexpr int beyond_any_length = 99;

/// By square and squared length, the squares that are at least so far away.
constexpr auto distant_squares = [] {
    std::array<std::array<Bitboard, beyond_any_length + 1>, 64> table{};
    for (int from = 0; from < 64; ++from) {
        for (int to = 0; to < 64; ++to) table[from][squared_length(from, to)] |= bit(to);
        for (int length = beyond_any_length; length > 0; --length) {
            table[from][length - 1] |= table[from][length];
        }
    }
    return table;
}();

/// The squares to which a quiet move has at least this `length_rank`.
Bitboard ranked_squares(int from, int sign, int rank) {
    if (sign > 0) return distant_squares[from][std::clamp(rank, 0, beyond_any_length)];
    return ~distant_squares[from][1 - std::clamp(rank, 1 - beyond_any_length, 0)];
}

}  // namespace

// Checks.

/// A pawn that could be taken en passant counts as attacked.
bool ConditionMoveGen::is_paralysed(const BitPosition& position, Side side, int square) const {
    const std::optional<BitMan> kind =
        bylaws_->paralysers[ConditionTables::row_of(position.man_at(square))];
    if (!kind) return false;
    const Bitboard men = men_of_kind(position, position.men(opponent(side)), *kind);
    if (men == 0) return false;
    return (*kind == BitMan::pawn && has(passing_pawn(position), square)) ||
           plain_.attackers(position, opponent(side), men, square, position.occupied()) != 0;
}

Bitboard ConditionMoveGen::allowed_squares(const BitPosition& position, Side side, int from) const {
    if (bylaws_->paralyses) return all_if(!is_paralysed(position, side, from));
    return open_squares(side, from, position.occupied() ^ bit(from));
}

bool ConditionMoveGen::any_could_take(const BitPosition& position, Side side, Bitboard men,
                                      int king) const {
    for (const int from : Squares(men)) {
        if (bylaws_->restricts && !has(allowed_squares(position, side, from), king)) continue;
        const auto can_be_reborn = [&](BitMan man) {
            return captor_rebirth(side, {from, man, king, king}, position.occupied()).square !=
                   nowhere;
        };
        const BitMan man = position.man_at(from);
        if (!reborn_after_capture(man)) return true;
        const bool promotes = man == BitMan::pawn && has(rules().promotion_squares[side], king);
        if (promotes ? std::ranges::any_of(rules().promotions[side], can_be_reborn)
                     : can_be_reborn(man)) {
            return true;
        }
    }
    return false;
}

// Playing.

/// A pawn that can be paralysed en passant stays so while its own side moves again.
BitPosition ConditionMoveGen::skip_turn(const BitPosition& position) const {
    BitPosition next = position.with_turn_skipped();
    if (bylaws_->paralyses && (passing_pawn(position) & position.theirs) != 0) {
        next.en_passant = position.en_passant;
    }
    return next;
}

std::uint8_t ConditionMoveGen::castling_men_after(const BitPosition& position, BitMove move) const {
    const int other = move.is_castling()
                          ? rules().castlings[offset_of(move, BitMoveType::castling)].rook_from
                          : move.to;
    return position.castling_men &
           ~(bylaws_->castling_men_on[move.from] | bylaws_->castling_men_on[other]);
}

void ConditionMoveGen::renew_castling(BitPosition& position, Side side, BitMan man,
                                      int square) const {
    if (man != BitMan::king && man != BitMan::rook) return;
    const int own = rules().castlings_of[side] << (man == BitMan::rook ? most_castling_rows : 0);
    position.castling_men |= bylaws_->castling_men_on[square] & own;
}

ConditionTables::RebornMan ConditionMoveGen::victim_rebirth(const BitPosition& position, int from,
                                                            int victim) const {
    const int row = ConditionTables::row_of(position.man_at(victim));
    ConditionTables::RebornMan reborn_man =
        (*bylaws_->victims)[opponent(position.turn)][row][victim];
    if (bylaws_->victims_go_to_departure) reborn_man.square = static_cast<std::uint8_t>(from);
    return reborn_man;
}

BitPosition ConditionMoveGen::play_fairy_capture(const BitPosition& position, BitMove move) const {
    const int victim = victim_of(move);
    BitPosition next =
        plain_.play(position.without(victim), BitMove::of(move.from, move.to, move.man));
    next.en_passant = nowhere;
    next.castling_men = position.castling_men &
                        ~(bylaws_->castling_men_on[move.from] | bylaws_->castling_men_on[victim]);
    if (reborn_after_capture(move.man)) renew_castling(next, position.turn, move.man, move.to);
    if (bylaws_->captors_change_sides && move.man != BitMan::king) {
        next.theirs ^= bit(move.to);
        next.ours ^= bit(move.to);
        renew_castling(next, next.turn, move.man, move.to);
    }
    ConditionTables::RebornMan reborn_man;
    if (bylaws_->victims) reborn_man = victim_rebirth(position, move.from, victim);
    if (reborn_man.square != nowhere && !has(next.occupied(), reborn_man.square)) {
        if (move.type >= BitMoveType::promoting_victim) {
            reborn_man.man =
                rules().promotions[next.turn][offset_of(move, BitMoveType::promoting_victim)];
        }
        for (int plane = 0; plane < 8; ++plane) {
            next.planes[plane] |= (static_cast<Bitboard>(reborn_man.man) >> plane & 1U)
                                  << reborn_man.square;
        }
        next.ours |= bit(reborn_man.square);
        renew_castling(next, next.turn, reborn_man.man, reborn_man.square);
    }
    next.castlings = next.castling_men & next.castling_men >> most_castling_rows;
    return next;
}

// Pseudo-legal moves.

bool ConditionMoveGen::reborn_after_capture(BitMan captor) const {
    return bylaws_->captors && !(captor == BitMan::king && bylaws_->royal_captors_stay);
}

/// The result's square is `nowhere` if the captor cannot be reborn.
ConditionTables::RebornMan ConditionMoveGen::captor_rebirth(Side side, const Capture& capture,
                                                            Bitboard occupied) const {
    const ConditionTables::RebornMan reborn_man =
        (*bylaws_->captors)[side][ConditionTables::row_of(capture.man)][capture.victim];
    const Bitboard barred = (occupied & ~bit(capture.from) & ~bit(capture.victim)) |
                            (bit(capture.landing) & all_if(bylaws_->captors_must_leave));
    return reborn_man.square == nowhere || has(barred, reborn_man.square)
               ? ConditionTables::RebornMan{}
               : reborn_man;
}

Bitboard ConditionMoveGen::onward_squares(const BitPosition& position,
                                          const Capture& capture) const {
    BitPosition walking;
    walking.turn = opponent(position.turn);
    walking.ours =
        (position.occupied() & ~bit(capture.from) & ~bit(capture.victim)) | bit(capture.landing);
    const Bitboard home_rank = FlatGeometry::pseudo().far_end[walking.turn];
    return plain_.targets(walking, capture.landing, position.man_at(capture.victim)) &
           ~(home_rank & all_if(capture.man == BitMan::pawn));
}

bool ConditionMoveGen::any_outcome(const BitPosition& position, const Capture& capture,
                                   Bitboard ends, Visit visit) const {
    const Side enemy = opponent(position.turn);
    ConditionTables::RebornMan reborn;
    if (bylaws_->victims) reborn = victim_rebirth(position, capture.from, capture.victim);
    const bool victim_promotes = reborn.man == BitMan::pawn && reborn.square != nowhere &&
                                 has(rules().promotion_squares[enemy], reborn.square) &&
                                 !has(position.occupied() ^ bit(capture.from), reborn.square);
    const auto settle = [&](BitMove move) {
        if (!victim_promotes)
            return visit(with_type(move, BitMoveType::fairy_capture, capture.victim));
        for (std::size_t choice = 0; choice < rules().promotions[enemy].size(); ++choice) {
            if (visit(with_type(move, BitMoveType::promoting_victim, choice))) return true;
        }
        return false;
    };
    const auto be_reborn = [&](BitMove arrival) {
        const ConditionTables::RebornMan reborn_man = captor_rebirth(
            position.turn, {capture.from, arrival.man, capture.victim, capture.landing},
            position.occupied());
        return reborn_man.square != nowhere &&
               plain_.any_in_group(position, capture.from, reborn_man.man, bit(reborn_man.square),
                                   settle);
    };
    const Bitboard arrivals =
        bylaws_->captors_move_on ? onward_squares(position, capture) & ends : bit(capture.landing);
    return reborn_after_capture(capture.man)
               ? plain_.any_in_group(position, capture.from, capture.man, arrivals, be_reborn)
               : plain_.any_in_group(position, capture.from, capture.man, arrivals, settle);
}

bool ConditionMoveGen::any_fairy_capture(const BitPosition& position, int from, BitMan man,
                                         int victim, Bitboard ends, Visit visit) const {
    const int landing = lands_behind(position.turn, man)
                            ? plain_.fairy(position.turn, man).landings[from][victim]
                            : victim;
    return any_outcome(position, {from, man, victim, landing}, ends, visit);
}

bool ConditionMoveGen::any_pseudo_legal(const BitPosition& position, int from, BitMan man,
                                        Bitboard targets, Visit visit) const {
    const Bitboard fairy_captures = targets & fairy_victims(position, man);
    for (const int victim : Squares(fairy_captures)) {
        if (any_fairy_capture(position, from, man, victim, all_squares, visit)) return true;
    }
    return plain_.any_in_group(position, from, man, targets ^ fairy_captures, visit);
}

Bitboard ConditionMoveGen::en_passant_takers(const BitPosition& position) {
    const Side side = opponent(passing_side(position.en_passant));
    return FlatGeometry::pseudo().pawn_sources[side][position.en_passant] & position.men(side) &
           position.pawns();
}

bool ConditionMoveGen::any_en_passant(const BitPosition& position, Visit visit) const {
    const Bitboard pawn = passing_pawn(position) & position.theirs;
    if (pawn == 0) return false;
    const int passed = position.en_passant;
    for (const int from : Squares(en_passant_takers(position))) {
        const Bitboard others = position.occupied() ^ bit(from) ^ pawn;
        if (!has(open_squares(position.turn, from, others), passed)) continue;
        if (bylaws_->paralyses && is_paralysed(position, position.turn, from)) continue;
        if (bylaws_->alters_captures
                ? any_outcome(position, {from, BitMan::pawn, lowest(pawn), passed}, all_squares,
                              visit)
                : visit(BitMove::of(from, passed, BitMan::pawn, BitMoveType::en_passant))) {
            return true;
        }
    }
    return false;
}

bool ConditionMoveGen::may_castle(const BitPosition& position, const BitCastling& castling) const {
    const BitMove move = castling.move;
    // The king arrives next to its rook.
    if ((castling.empty & position.occupied()) != 0 ||
        !has(open_squares(position.turn, move.from, bit(castling.rook_to)), move.to) ||
        (bylaws_->paralyses && is_paralysed(position, position.turn, move.from))) {
        return false;
    }
    for (const int square : Squares(castling.crossed | bit(move.from))) {
        BitPosition crossing = position;
        crossing.ours ^= bit(move.from) ^ bit(square);
        crossing.royals ^= bit(move.from) ^ bit(square);
        if (in_check(crossing)) return false;
    }
    return true;
}

bool ConditionMoveGen::any_special_pseudo_legal(const BitPosition& position, Visit visit) const {
    if (position.en_passant != nowhere && any_en_passant(position, visit)) return true;
    for (const int row : Squares(position.castlings & rules().castlings_of[position.turn])) {
        const BitCastling& castling = rules().castlings[row];
        if (may_castle(position, castling) && visit(castling.move)) return true;
    }
    return false;
}

// Legal moves.

/// Visits the legal moves, ignoring any duty to play a longest or shortest one. Those that need no
/// test come first, and the king's before all. It may leave out those whose `length_rank` is
/// below `*least_rank`, which the visitor may raise.
template <class Visitor>
[[gnu::always_inline]] inline bool ConditionMoveGen::any_legal(const BitPosition& position,
                                                               Visitor&& visit,
                                                               const int* least_rank) const {
    struct Unverified {
        int from;
        BitMan man;
        Bitboard targets;
    };
    std::array<Unverified, 64> unverified_moves;  // There is at most one for each square.
    std::size_t unverified_count = 0;
    const auto any_sure = [&](int from, BitMan man, Bitboard targets, const auto& keep_safe) {
        if (least_rank != nullptr) {
            targets &= position.theirs |
                       ranked_squares(from, bylaws_->length_sign[position.turn], *least_rank);
            if (targets == 0) return false;
        }
        targets = permitted(position, from, targets);
        const Bitboard fairy_captures = targets & fairy_victims(position, man);
        const Bitboard sure = keep_safe(targets ^ fairy_captures);
        const Bitboard doubtful = bylaws_->has_plain_checks ? fairy_captures : targets ^ sure;
        if (doubtful != 0) unverified_moves[unverified_count++] = {from, man, doubtful};
        return plain_.any_in_group(position, from, man, sure, visit);
    };
    const int king = position.our_king();
    const auto flights = [&](Bitboard steps) { return plain_.flights_among(position, steps); };
    if (king != nowhere && any_sure(king, BitMan::king, plain_.king_targets(position), flights)) {
        return true;
    }
    CheckInfo check_info = plain_.check_info(position);
    // `check_info` ignores a check by the other king.
    if ((FlatGeometry::pseudo().king[king] & position.royals) != 0) check_info.parries = 0;
    const auto any_of_man = [&](int from, BitMan man, Bitboard targets) {
        return any_sure(from, man, targets, [&](Bitboard plain) {
            return plain_.safe_targets(position, check_info, from, plain);
        });
    };
    if (plain_.any_group(position, EveryTarget{}, any_of_man)) return true;
    const auto if_legal = [&](BitMove move) {
        return !left_in_check(play(position, move)) && visit(move);
    };
    for (std::size_t index = 0; index < unverified_count; ++index) {
        const Unverified& entry = unverified_moves[index];
        if (any_pseudo_legal(position, entry.from, entry.man, entry.targets, if_legal)) return true;
    }
    return (position.en_passant != nowhere || position.castlings != 0) &&
           any_special_pseudo_legal(position, if_legal);
}

/// A number that orders moves by the length that the side must prefer. Castling counts the king's
/// distance plus the rook's, and a captor's rebirth does not count.
int ConditionMoveGen::length_rank(const BitPosition& position, BitMove move) const {
    int length = squared_length(move.from, move.to);
    if (move.type >= BitMoveType::fairy_capture) {
        if (bylaws_->captors) {
            length =
                has(position.pawns(), move.from) ? 2 : squared_length(move.from, victim_of(move));
        }
    } else if (move.is_castling()) {
        const BitCastling& castling = rules().castlings[offset_of(move, BitMoveType::castling)];
        length = std::abs(move.to - move.from) + std::abs(castling.rook_to - castling.rook_from);
        length *= length;
    }
    return bylaws_->length_sign[position.turn] * length;
}

bool ConditionMoveGen::is_preferred(const BitPosition& position, BitMove move) const {
    if (bylaws_->length_sign[position.turn] == 0) return true;
    const int own = length_rank(position, move);
    return !any_legal(
        position, [&](BitMove rival) { return length_rank(position, rival) > own; }, &own);
}

void ConditionMoveGen::add_moves(const BitPosition& position, std::vector<BitMove>& moves) const {
    const bool prefers = bylaws_->length_sign[position.turn] != 0;
    const std::size_t first = moves.size();
    int best = std::numeric_limits<int>::min();
    any_legal(
        position,
        [&](BitMove move) {
            if (prefers) {
                const int own = length_rank(position, move);
                if (own < best) return false;
                if (own > best) moves.resize(first);
                best = own;
            }
            moves.push_back(move);
            return false;
        },
        prefers ? &best : nullptr);
}

bool ConditionMoveGen::any_move(const BitPosition& position, Visit visit) const {
    if (bylaws_->length_sign[position.turn] == 0) return any_legal(position, visit);
    std::vector<BitMove> moves;
    moves.reserve(8);
    add_moves(position, moves);
    return std::ranges::any_of(moves, visit);
}

int ConditionMoveGen::count_moves(const BitPosition& position) const {
    int moves = 0;
    any_move(position, [&](BitMove) { return ++moves < 0; });
    return moves;
}

bool ConditionMoveGen::has_move(const BitPosition& position) const {
    return any_legal(position, [](BitMove) { return true; });
}

GameResult ConditionMoveGen::result(const BitPosition& position) const {
    if (has_move(position)) return GameResult::open;
    return position.ours == 0 || in_check(position) ? win_for(opponent(position.turn))
                                                    : GameResult::draw;
}

bool ConditionMoveGen::fits(const BitPosition& position, BitMove move) const {
    if (!has(position.ours, move.from)) return false;
    const BitMan man = position.man_at(move.from);
    const int target = move.type >= BitMoveType::fairy_capture ? victim_of(move) : move.to;
    const Bitboard targets =
        permitted(position, move.from, plain_.targets(position, move.from, man) & bit(target));
    return targets != 0 &&
           any_pseudo_legal(position, move.from, man, targets,
                            [&](BitMove own) { return own == move; }) &&
           is_preferred(position, move);
}

}  // namespace dawson::bits
