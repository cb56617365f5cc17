#pragma once

#include <cstdlib>

#include "bitboard/movegen/attacks.hpp"

namespace dawson::bits {

/// The `wanted` argument of `MoveGen::any_group` that asks for every move.
template <class Mask>
struct EveryTarget {
    constexpr Mask operator()(int /*from*/, BitMan /*man*/) const { return ~Mask{}; }
};

/// The result of the game for a side to move that is in check or not, and may `have_move()`.
template <class Mask, class HaveMove>
GameResult game_result(const BitRules& rules, const BasicPosition<Mask>& position, bool is_check,
                       const HaveMove& have_move) {
    const Side side = position.turn;
    if (position.ours == 0) return win_for(rules.no_men_wins ? side : opponent(side));
    if (rules.check_loses && is_check) return win_for(opponent(side));
    if (have_move()) return GameResult::open;
    if (is_check) return win_for(opponent(side));
    if (rules.stalemate == Stalemate::wins) return win_for(side);
    if (rules.stalemate == Stalemate::loses) return win_for(opponent(side));
    const int surplus = count(position.ours) - count(position.theirs);
    if (rules.stalemate == Stalemate::draws || surplus == 0) return GameResult::draw;
    return win_for(surplus < 0 ? side : opponent(side));
}

/// Generates and plays moves on bitboards, by copy-make. It holds no state, so it is cheap to copy.
/// `with_plain_movegen` gives the instance that fits the rules.
///
/// With `AnyMen` it plays neutral and royal men and lists their pseudo-legal targets, but only
/// `ConditionMoveGen` knows which of their moves are legal.
///
/// Each `any_` function stops, and returns true, as soon as its visitor returns true.
template <class Geometry, bool Fairies, bool AnyMen = false>
class MoveGen : public Attacks<Geometry, Fairies, AnyMen> {
    using Base = Attacks<Geometry, Fairies, AnyMen>;

public:
    using Mask = typename Base::Mask;
    using Position = typename Base::Position;
    static constexpr bool has_conditions = false;
    using Base::Base;
    using Base::pseudo;
    using Base::rules;

    /// The generator that ignores conditions, as `ConditionMoveGen` has one.
    [[nodiscard]] const MoveGen& plain() const { return *this; }

    /// The move need only be pseudo-legal.
    [[nodiscard, gnu::always_inline]] Position play(const Position& position, BitMove move) const {
        const Mask from = bit<Mask>(move.from);
        const Mask to = bit<Mask>(move.to);
        Position next;
        if constexpr (Fairies) {
            replace_on_planes(position.planes, ~(from | to), to, static_cast<unsigned>(move.man),
                              next.planes);
        } else {
#pragma GCC unroll 4
            for (int plane = 0; plane < orthodox_planes; ++plane) {
                const unsigned is_on_plane = static_cast<unsigned>(move.man) >> plane & 1U;
                Mask arrival = to & all_if<Mask>(is_on_plane != 0);
                if constexpr (is_one_word<Mask>) arrival = Mask{is_on_plane} << move.to;
                next.planes[plane] = (position.planes[plane] & ~(from | to)) | arrival;
            }
        }
        next.ours = position.theirs & ~to;
        if (AnyMen && has(position.theirs, move.from)) next.ours = (next.ours & ~from) | to;
        next.theirs = (position.ours ^ from) | to;
        next.royals = position.royals ^ ((from ^ to) & all_if<Mask>((position.royals & from) != 0));
        next.turn = opponent(position.turn);
        if (position.castlings != 0) {
            const auto& lost = rules().castlings_lost;
            next.castlings = position.castlings & ~(lost[move.from] | lost[move.to]);
        }
        const bool goes_two_ranks = std::abs(move.to - move.from) == 2 * this->width();
        if ((move.type > BitMoveType::promotion) | (goes_two_ranks & (move.man == BitMan::pawn)))
            [[unlikely]] {
            finish_special(position, move, next);
        }
        return next;
    }

    /// The side to move goes without its turn.
    static Position skip_turn(const Position& position) { return position.with_turn_skipped(); }

    static bool captures(const Position& position, BitMove move) {
        return has(position.theirs, move.to) || move.type == BitMoveType::en_passant;
    }
    static bool takes_en_passant(const Position& /*position*/, BitMove move) {
        return move.type == BitMoveType::en_passant;
    }
    static bool castles(BitMove move) { return move.is_castling(); }
    /// Where the walk ends, and where the mover stands after all effects.
    static int landing(const Position& /*position*/, BitMove move) { return move.to; }
    static int arrival(const Position& /*position*/, BitMove move) { return move.to; }

    /// Calls `visit(BitMove)` for each legal move.
    template <class Visit>
    bool any_move(const Position& position, Visit&& visit) const {
        const Mask allowed = allowed_targets(position);
        return any_move(
            position, this->check_info(position), [=](int, BitMan) { return allowed; },
            [&](BitMove move) {
                return (allowed == ~Mask{} || captures(position, move)) && visit(move);
            });
    }

    /// The same, but it ignores any duty to capture and visits only moves to `wanted(from, man)`,
    /// which is called once for each man. Castling and en passant are always visited.
    template <class Wanted, class Visit>
    [[gnu::always_inline]] bool any_move(const Position& position,
                                         const CheckInfo<Mask>& check_info, Wanted&& wanted,
                                         Visit&& visit) const {
        const auto each = [&](int from, BitMan man, Mask targets) {
            return any_in_group(position, from, man, targets, visit);
        };
        return any_legal_group(position, check_info, wanted, each) ||
               any_special(position, check_info, visit);
    }

    /// Appends the legal moves to a container of `BitMove`.
    template <class Moves>
    [[gnu::noinline]] void add_moves(const Position& position, Moves& moves) const {
        any_move(position, [&](BitMove move) {
            moves.push_back(move);
            return false;
        });
    }

    [[nodiscard]] bool has_move(const Position& position) const {
        return has_move(position, this->check_info(position));
    }

    [[nodiscard, gnu::noinline]] bool has_move(const Position& position,
                                               const CheckInfo<Mask>& check_info) const {
        const auto is_some = [&](int from, BitMan, Mask targets) {
            return this->safe_targets(position, check_info, from, targets) != 0;
        };
        const auto parries = [&](int, BitMan) { return check_info.parries; };
        if (check_info.parries != 0 && any_group(position, parries, is_some)) return true;
        for (const int to : Squares(king_targets(position))) {
            if (!this->is_attacked_for_king(position, to)) return true;
        }
        return any_special(position, check_info, [](BitMove) { return true; });
    }

    /// The number of legal moves, without listing them.
    [[nodiscard, gnu::noinline]] int count_moves(const Position& position) const {
        const Mask allowed = allowed_targets(position);
        const Mask promoting = rules().promotion_squares[position.turn];
        const int choices = static_cast<int>(rules().promotions[position.turn].size());
        const CheckInfo<Mask> check_info = this->check_info(position);
        int moves = 0;
        any_legal_group(
            position, check_info, [=](int, BitMan) { return allowed; },
            [&](int, BitMan man, Mask targets) {
                moves += count(targets);
                if (man == BitMan::pawn) moves += (choices - 1) * count(targets & promoting);
                return false;
            });
        any_special(position, check_info, [&](BitMove move) {
            moves += allowed == ~Mask{} || captures(position, move) ? 1 : 0;
            return false;
        });
        return moves;
    }

    [[nodiscard]] bool is_mate(const Position& position) const {
        const CheckInfo<Mask> check_info = this->check_info(position);
        return check_info.checkers != 0 && !has_move(position, check_info);
    }

    [[nodiscard]] bool is_stalemate(const Position& position) const {
        const CheckInfo<Mask> check_info = this->check_info(position);
        return check_info.checkers == 0 && !has_move(position, check_info);
    }

    [[nodiscard]] GameResult result(const Position& position) const {
        const CheckInfo<Mask> check_info = this->check_info(position);
        return game_result(rules(), position, check_info.checkers != 0,
                           [&] { return has_move(position, check_info); });
    }

    /// Calls `visit(from, man, targets)` for each man but a royal king. The targets are its
    /// pseudo-legal ones within `wanted(from, man)`, without castling and en passant, and may be
    /// none.
    template <class Wanted, class Visit>
    [[gnu::always_inline]] bool any_group(const Position& position, Wanted&& wanted,
                                          Visit&& visit) const {
        const Mask diagonals = position.ours & position.diagonals();
        const Mask straights = position.ours & position.straights();
        return any_of_kind<BitMan::queen>(position, diagonals & straights, wanted, visit) ||
               any_of_kind<BitMan::rook>(position, straights & ~diagonals, wanted, visit) ||
               any_of_kind<BitMan::bishop>(position, diagonals & ~straights, wanted, visit) ||
               any_of_kind<BitMan::knight>(position, position.ours & position.knights(), wanted,
                                           visit) ||
               any_fairy(position, wanted, visit) ||
               any_of_kind<BitMan::pawn>(position, position.ours & position.pawns(), wanted,
                                         visit) ||
               (!rules().has_check &&
                any_of_kind<BitMan::king>(position, position.ours & position.kings(), wanted,
                                          visit));
    }

    /// The same with legal targets only, and for the king too.
    template <class Wanted, class Visit>
    [[gnu::always_inline]] bool any_legal_group(const Position& position,
                                                const CheckInfo<Mask>& check_info, Wanted&& wanted,
                                                Visit&& visit) const {
        const auto legal = [&](int from, BitMan man, Mask targets) {
            return visit(from, man, this->safe_targets(position, check_info, from, targets));
        };
        if (check_info.parries != 0 && any_group(position, wanted, legal)) return true;
        if (check_info.king == nowhere_in<Mask>) return false;
        const Mask steps = king_targets(position) & wanted(check_info.king, BitMan::king);
        return visit(check_info.king, BitMan::king, flights_among(position, steps));
    }

    /// Calls `visit(BitMove)` for the man's move to each target, and for each promotion.
    template <class Visit>
    [[gnu::always_inline]] bool any_in_group(const Position& position, int from, BitMan man,
                                             Mask targets, Visit&& visit) const {
        const Mask promoting =
            man == BitMan::pawn ? targets & rules().promotion_squares[position.turn] : 0;
        for (const int to : Squares(promoting)) {
            for (const BitMan officer : rules().promotions[position.turn]) {
                if (visit(BitMove::of(from, to, officer, BitMoveType::promotion))) return true;
            }
        }
        for (const int to : Squares(targets ^ promoting)) {
            if (visit(BitMove::of(from, to, man))) return true;
        }
        return false;
    }

    /// Calls `visit(BitMove)` for each legal castling and en passant capture.
    template <class Visit>
    bool any_special(const Position& position, const CheckInfo<Mask>& check_info,
                     Visit&& visit) const {
        if (position.en_passant == nowhere_in<Mask> && position.castlings == 0) return false;
        for (const int from : Squares(en_passant_takers(position))) {
            const auto move =
                BitMove::of(from, position.en_passant, BitMan::pawn, BitMoveType::en_passant);
            if (is_safe(position, move) && visit(move)) return true;
        }
        if (check_info.checkers != 0) return false;
        for (const int row : Squares(position.castlings & rules().castlings_of[position.turn])) {
            const BitCastling<Mask>& castling = rules().castlings[row];
            if (may_castle(position, castling) && visit(castling.move)) return true;
        }
        return false;
    }

    /// The pseudo-legal targets of the man on `from`, of the side to move.
    [[nodiscard, gnu::always_inline]] Mask targets(const Position& position, int from,
                                                   BitMan man) const {
        const Mask occupied = position.occupied();
        const Mask attacked = this->attacks(position.turn, man, from, occupied);
        if (man == BitMan::pawn)
            return (attacked & position.theirs) | steps(position.turn, from, ~occupied);
        if (Fairies && is_fairy(man)) {
            const FairyTables<Mask>& tables = this->fairy(position.turn, man);
            const Mask quiet =
                tables.moves_as_it_captures ? attacked : tables.quiets.from(from, occupied);
            const Mask victims = AnyMen ? position.theirs & ~bit<Mask>(from) : position.theirs;
            return (attacked & victims) | (quiet & ~(occupied ^ bit<Mask>(from)));
        }
        const Mask own = position.ours & ~this->neutrals(position);
        return attacked & ~(Geometry::is_flat ? own : own & ~bit<Mask>(from));
    }

    /// Whether a move from another position, such as a killer, is pseudo-legal here. False for
    /// castling and en passant.
    [[nodiscard, gnu::always_inline]] bool fits(const Position& position, BitMove move) const {
        if (!has(position.ours, move.from) || move.type > BitMoveType::promotion) return false;
        const BitMan man = move.type == BitMoveType::promotion ? BitMan::pawn : move.man;
        return this->man_at(position, move.from) == man &&
               has(targets(position, move.from, man), move.to);
    }

    /// The royal king's pseudo-legal steps.
    [[nodiscard]] Mask king_targets(const Position& position) const {
        return pseudo().king[position.our_king()] &
               ~(position.ours & ~position.royals & ~this->neutrals(position));
    }

    [[nodiscard]] Mask flights_among(const Position& position, Mask squares) const {
        for (const int to : Squares(squares))
            squares ^= bit<Mask>(to) & all_if<Mask>(this->is_attacked_for_king(position, to));
        return squares;
    }

    [[nodiscard]] Mask en_passant_takers(const Position& position) const {
        return pseudo().pawn_sources[position.turn][position.en_passant] & position.ours &
               position.pawns();
    }

    /// All squares, or only the other side's men when a capture is compulsory.
    [[nodiscard]] Mask allowed_targets(const Position& position) const {
        return rules().must_capture && can_capture(position) ? position.theirs : ~Mask{};
    }

    [[nodiscard, gnu::noinline]] bool can_capture(const Position& position) const {
        const CheckInfo<Mask> check_info = this->check_info(position);
        return any_legal_group(
                   position, check_info, [&](int, BitMan) { return position.theirs; },
                   [](int, BitMan, Mask found) { return found != 0; }) ||
               any_special(position, check_info, [](BitMove move) { return !move.is_castling(); });
    }

    /// Whether a side that has only its royal man could still mate.
    static bool bare_king_may_mate(const Position& /*position*/) { return false; }

    /// Where the pawn could step.
    [[nodiscard]] Mask steps(Side side, int from, Mask vacant) const {
        const Mask first = this->ahead(side, bit<Mask>(from) & pseudo().steppers[side]) & vacant;
        const Mask going_on = first & all_if<Mask>(has(pseudo().long_steppers[side], from));
        return first | (this->ahead(side, going_on) & vacant);
    }

private:
    template <BitMan Man, class Wanted, class Visit>
    [[gnu::always_inline]] bool any_of_kind(const Position& position, Mask men, Wanted& wanted,
                                            Visit& visit) const {
        for (const int from : Squares(men)) {
            if (visit(from, Man, targets(position, from, Man) & wanted(from, Man))) return true;
        }
        return false;
    }

    template <class Wanted, class Visit>
    [[gnu::always_inline]] bool any_fairy(const Position& position, Wanted& wanted,
                                          Visit& visit) const {
        for (const int from : Squares(position.ours & this->fairies(position))) {
            const BitMan man = position.fairy_at(from);
            if (!is_fairy(man)) __builtin_unreachable();
            if (visit(from, man, targets(position, from, man) & wanted(from, man))) return true;
        }
        return false;
    }

    [[nodiscard, gnu::noinline]] bool is_safe(const Position& position, BitMove move) const {
        return !this->left_in_check(play(position, move));
    }

    [[nodiscard]] bool may_castle(const Position& position,
                                  const BitCastling<Mask>& castling) const {
        if ((castling.empty & position.occupied()) != 0) return false;
        if (position.our_king() == nowhere_in<Mask>) return true;
        return flights_among(position, castling.crossed) == castling.crossed &&
               is_safe(position, castling.move);
    }

    [[gnu::always_inline]] void finish_special(const Position& position, BitMove move,
                                               Position& next) const {
        if (move.is_castling()) {
            const int row = static_cast<int>(move.type) - static_cast<int>(BitMoveType::castling);
            const BitCastling<Mask>& castling = rules().castlings[row];
            const Mask rook_move = bit<Mask>(castling.rook_from) | bit<Mask>(castling.rook_to);
            next.planes[3] ^= rook_move;
            next.theirs ^= rook_move;
            return;
        }
        const Mask behind = this->ahead(next.turn, bit<Mask>(move.to));
        if (move.type == BitMoveType::en_passant) {
            next.planes[0] ^= behind;
            next.ours ^= behind;
            if (AnyMen) next.theirs &= ~behind;
            return;
        }
        // A right that no pawn can use is left out, so that equal positions have equal keys.
        const int passed = lowest(behind);
        if (!has(position.theirs, move.to) &&
            (pseudo().pawn_sources[next.turn][passed] & next.ours & next.pawns()) != 0) {
            next.en_passant = static_cast<typename Position::Index>(passed);
        }
    }
};

/// A `MoveGen`, rather than a `ConditionMoveGen`.
template <class Generator>
concept Unconditioned = !Generator::has_conditions;

using OrthodoxMoveGen = MoveGen<FlatGeometry, false>;
using FairyMoveGen = MoveGen<FlatGeometry, true>;
/// For every board of one word but the flat 8x8 one without holes.
using AnyBoardMoveGen = MoveGen<TableGeometry<Bitboard>, true>;
/// For orthodox men on the boards of two words.
using TwoWordMoveGen = MoveGen<TableGeometry<Bitboard128>, false>;

/// Returns `use(movegen)` with the fastest generator for rules of one word without their
/// conditions.
template <class Use>
auto with_plain_movegen(const BitRules& rules, Use&& use) {
    if (!rules.is_flat)
        return use(AnyBoardMoveGen(rules, TableGeometry(*rules.as<Bitboard>().geometry)));
    if (!rules.fairy_kinds.empty()) return use(FairyMoveGen(rules, {}));
    return use(OrthodoxMoveGen(rules, {}));
}

}  // namespace dawson::bits
