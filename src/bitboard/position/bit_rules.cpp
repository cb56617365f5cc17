#include "bitboard/position/bit_rules.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "bitboard/position/condition_tables.hpp"
#include "bitboard/tables/attack_tables.hpp"
#include "bitboard/tables/flat_geometry.hpp"
#include "rules/rules.hpp"

namespace dawson::bits {
namespace {

Bitboard set_of(const std::vector<Square>& squares) {
    Bitboard set = 0;
    for (const Square square : squares) set |= bit(square);
    return set;
}

/// Whether the man is White's or Black's and has no attribute, but for the usual ones of a king or
/// rook. The origin does not matter, since no goal that is covered asks for it.
bool is_plain_man(Man man, bool has_check) {
    Man plain(man.colour(), man.kind());
    if (has_check && man.kind() == Kind::king) plain = plain.with(Attribute::royal);
    return man.colour() != Colour::neutral &&
           man.with_origin(0).without(Attribute::may_castle) == plain;
}

bool are_known(const Rules& rules) {
    const Board& board = rules.board();
    const RuleFlags& flags = rules.flags;
    const auto is_attacked_for_king = [&](Kind kind) {
        return kind == Kind::pawn || (kind == Kind::king && flags.has_check);
    };
    for (const std::vector<Kind>& kinds : flags.promotions.values) {
        if (std::any_of(kinds.begin(), kinds.end(), is_attacked_for_king)) return false;
    }
    return board.axes() == 2 && board.square_count() <= 64 &&
           !(flags.royals_capturable && flags.has_check) && flags.castling_partner == Kind::rook &&
           flags.castlings.size() <= std::numeric_limits<std::uint8_t>::digits;
}

/// Numbers the fairy kinds that can come into play. False if tables cannot describe one of them.
bool number_kinds(const Rules& rules, BitRules& made) {
    const auto is_refused = [&](Kind kind) {
        if (code_of(made, kind)) return false;
        made.fairy_kinds.push_back(kind);
        return made.fairy_kinds.size() > most_fairy_kinds ||
               !can_tabulate(rules.move_tables->walk(kind), rules.board());
    };
    for (const std::vector<Kind>& kinds : rules.flags.promotions.values) {
        if (std::any_of(kinds.begin(), kinds.end(), is_refused)) return false;
    }
    return !rules.start.occupied().any_of([&](Square square) {
        const Man man = rules.start.at(square);
        return man.is_man() && (!is_plain_man(man, made.has_check) || is_refused(man.kind()));
    });
}

void attach_tables(const Rules& rules, const BitRules* earlier, BitRules& made) {
    const Position& start = rules.start;
    const Bitboard holes = start.occupied().first_word() & ~start.men(Side::white).first_word() &
                           ~start.men(Side::black).first_word();
    made.tables =
        make_attack_tables(*rules.move_tables, holes, rules.flags.null_moves, made.fairy_kinds,
                           earlier != nullptr ? earlier->tables : nullptr);
    made.geometry = made.tables->geometry.get();
    int number = 0;
    for (const Kind kind : made.fairy_kinds) {
        const AttackTables::Fairy& fairy = *made.tables->find(rules.move_tables->walk(kind));
        ++number;
        for (const Side side : both_sides) made.fairies[side][number] = fairy.sides[side].get();
    }
}

void add_promotions(const RuleFlags& flags, Side side, BitRules& made) {
    constexpr BySide<Bitboard> last_ranks{{Bitboard{0xFF} << 56, 0xFF}};
    if (flags.promotions[side].empty()) return;
    made.promotions[side].reserve(flags.promotions[side].size());
    for (const Kind kind : flags.promotions[side]) {
        made.promotions[side].push_back(code_of(made, kind).value_or(BitMan::queen));
    }
    made.promotion_squares[side] =
        made.geometry != nullptr ? made.geometry->pseudo.far_end[side] : last_ranks[side];
}

void add_castling(const Castling& castling, BitRules& made) {
    const Bitboard empty = set_of(castling.empty);
    if ((empty & made.tables->holes) != 0) return;
    const std::size_t row = made.castlings.size();
    const auto type = static_cast<BitMoveType>(static_cast<int>(BitMoveType::castling) + row);
    made.castlings.push_back({castling.side,
                              BitMove::of(castling.king_from, castling.king_to, BitMan::king, type),
                              static_cast<int>(castling.rook_from),
                              static_cast<int>(castling.rook_to), empty, set_of(castling.crossed)});
    made.castlings_of[castling.side] |= 1U << row;
    made.castlings_lost[castling.king_from] |= 1U << row;
    made.castlings_lost[castling.rook_from] |= 1U << row;
}

void copy_castlings(const BitRules& rules, const Position& position, BitPosition& made) {
    for (std::size_t row = 0; row < rules.castlings.size(); ++row) {
        const BitCastling& castling = rules.castlings[row];
        const auto is_ready = [&](int square, Kind kind) {
            const Man man = position.at(static_cast<Square>(square));
            return man.has(Attribute::may_castle) && man.kind() == kind &&
                   man.belongs_to(castling.side);
        };
        const unsigned king = is_ready(castling.move.from, Kind::king) ? 1U << row : 0;
        const unsigned rook = is_ready(castling.rook_from, Kind::rook) ? 1U << row : 0;
        made.castlings |= king & rook;
        if (rules.fast_conditions) made.castling_men |= king | rook << most_castling_rows;
    }
}

/// False unless the right is that of an ordinary double step, or one that nobody can use.
bool copy_en_passant(const EnPassant& right, int width, BitPosition& made) {
    if (right.pawn == no_square || !has(made.theirs, right.pawn)) return true;
    if (right.first != right.last) return false;
    if (has(made.occupied(), right.first)) return true;
    made.en_passant = static_cast<std::uint8_t>(right.first);
    const int pawn = made.en_passant + (made.turn == Side::white ? -width : width);
    return pawn == static_cast<int>(right.pawn) && has(made.pawns(), pawn);
}

/// The same under conditions. A right that no pawn can use is left out. Under paralysis the last
/// double step of the side to move matters too.
bool copy_en_passant_under_conditions(const EnPassant& right,
                                      const ConditionTables& fast_conditions, BitPosition& made) {
    if (right.pawn == no_square ||
        !has(fast_conditions.paralyses ? made.occupied() : made.theirs, right.pawn))
        return true;
    const Side side = has(made.ours, right.pawn) ? made.turn : opponent(made.turn);
    const Bitboard passed =
        FlatGeometry::ahead(side, FlatGeometry::pseudo().long_steppers[side]) & bit(right.first);
    if (right.first != right.last ||
        (FlatGeometry::ahead(side, passed) & made.pawns()) != bit(right.pawn)) {
        return false;
    }
    const Bitboard takers = made.men(opponent(side)) & made.pawns();
    if ((FlatGeometry::pawn_attacks(opponent(side), takers) & passed & ~made.occupied()) != 0) {
        made.en_passant = static_cast<std::uint8_t>(right.first);
    }
    return true;
}

std::shared_ptr<BitRules> tabulate_plain_rules(const Rules& rules, const BitRules* earlier) {
    if (!are_known(rules)) return nullptr;
    const RuleFlags& flags = rules.flags;
    auto made = std::make_shared<BitRules>();
    made->has_check = flags.has_check;
    made->must_capture = flags.must_capture;
    made->no_men_wins = flags.no_men_wins;
    made->check_loses = flags.check_loses;
    made->stalemate = flags.stalemate;
    if (!number_kinds(rules, *made)) return nullptr;
    attach_tables(rules, earlier, *made);
    for (const Side side : both_sides) add_promotions(flags, side, *made);
    made->castlings.reserve(flags.castlings.size());
    for (const Castling& castling : flags.castlings) add_castling(castling, *made);
    return made;
}

std::shared_ptr<const BitRules> finished(const std::shared_ptr<BitRules>& made, const Rules& rules,
                                         const BitRules* earlier) {
    if (!made || !to_bit_position(*made, rules.start)) return nullptr;
    if (earlier != nullptr && *earlier == *made) return earlier->shared_from_this();
    return made;
}

}  // namespace

std::optional<BitMan> code_of(const BitRules& rules, Kind kind) {
    // In the order of `Kind`.
    static constexpr std::array orthodox{BitMan::king,   BitMan::pawn, BitMan::queen,
                                         BitMan::knight, BitMan::rook, BitMan::bishop};
    const std::size_t row = static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::king);
    if (row < orthodox.size()) return orthodox[row];
    const auto found = std::find(rules.fairy_kinds.begin(), rules.fairy_kinds.end(), kind);
    if (found == rules.fairy_kinds.end()) return std::nullopt;
    return fairy_man(static_cast<int>(found - rules.fairy_kinds.begin()) + 1);
}

bool BitRules::has_locusts() const {
    const auto lands_behind = [](const FairyTables* kind) {
        return kind != nullptr && kind->lands_behind;
    };
    return std::ranges::any_of(fairies[Side::white], lands_behind);
}

bool BitRules::operator==(const BitRules& other) const {
    const auto facts = [](const BitRules& rules) {
        return std::tie(rules.tables, rules.fairies, rules.fairy_kinds, rules.has_check,
                        rules.must_capture, rules.check_loses, rules.no_men_wins, rules.stalemate,
                        rules.promotions, rules.castlings, rules.fast_conditions);
    };
    return facts(*this) == facts(other);
}

std::shared_ptr<const BitRules> compile_bit_rules(const Rules& rules, const BitRules* earlier) {
    if (!fits_tables(rules)) return nullptr;
    const std::shared_ptr<BitRules> made = tabulate_plain_rules(rules, earlier);
    if (made && (!rules.is_plain() || made->has_locusts())) {
        made->fast_conditions = compile_conditions(rules, *made);
        if (!made->fast_conditions) return nullptr;
    }
    return finished(made, rules, earlier);
}

std::shared_ptr<const BitRules> compile_plain_rules(const Rules& rules, const BitRules* earlier) {
    const std::shared_ptr<BitRules> made = tabulate_plain_rules(rules, earlier);
    return made && made->has_locusts() ? nullptr : finished(made, rules, earlier);
}

std::optional<BitPosition> to_bit_position(const BitRules& rules, const Position& position) {
    BitPosition made;
    made.turn = position.turn();
    made.ours = position.men(made.turn).first_word();
    made.theirs = position.men(opponent(made.turn)).first_word();
    for (const int square : Squares(made.occupied())) {
        const Man man = position.at(static_cast<Square>(square));
        const std::optional<BitMan> code = code_of(rules, man.kind());
        if (!code || !is_plain_man(man, rules.has_check)) return std::nullopt;
#pragma GCC unroll 8
        for (int plane = 0; plane < 8; ++plane) {
            made.planes[plane] |= (static_cast<Bitboard>(*code) >> plane & 1U) << square;
        }
        made.royals |= bit(square) & all_if(man.is_royal());
    }
    copy_castlings(rules, position, made);
    const EnPassant& right = position.en_passant();
    if (several(made.royals & made.ours) || several(made.royals & made.theirs) ||
        !(rules.fast_conditions
              ? copy_en_passant_under_conditions(right, *rules.fast_conditions, made)
              : copy_en_passant(right, rules.tables->board.width(), made))) {
        return std::nullopt;
    }
    return made;
}

}  // namespace dawson::bits
