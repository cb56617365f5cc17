#include "bitboard/position/condition_tables.hpp"

#include <algorithm>

#include "rules/fast_conditions.hpp"
#include "rules/rules.hpp"

namespace dawson::bits {
namespace {

/// Tabulates `FastConditions` for each kind of man that the problem has.
class ConditionReader {
public:
    ConditionReader(const Rules& rules, const BitRules& plain) : rules_(rules), plain_(plain) {
        kinds_.insert(kinds_.end(), plain.fairy_kinds.begin(), plain.fairy_kinds.end());
    }

    /// Null if a man could come back as a kind that has no tables.
    [[nodiscard]] std::unique_ptr<const ConditionTables::RebirthTable> rebirth_table(
        const FastConditions::Rebirth& rebirth) const {
        auto made = std::make_unique<ConditionTables::RebirthTable>();
        for (const Side side : both_sides) {
            for (const Kind kind : kinds_) {
                if (!read_rebirths(rebirth, man_of(side, kind), (*made)[side][row_of(kind)])) {
                    return nullptr;
                }
            }
        }
        return made;
    }

    void read_paralysers(const FastConditions& fast_conditions, ConditionTables& made) const {
        for (const Kind kind : kinds_) {
            const Kind paralyser = fast_conditions.paralyser(man_of(Side::white, kind));
            made.paralysers[row_of(kind)] = code_of(plain_, paralyser);
        }
    }

private:
    static Man man_of(Side side, Kind kind) {
        const Man man(colour_of(side), kind);
        return kind == Kind::king ? man.with(Attribute::royal) : man;
    }

    [[nodiscard]] int row_of(Kind kind) const {
        return ConditionTables::row_of(code_of(plain_, kind).value_or(BitMan::king));
    }

    bool read_rebirths(const FastConditions::Rebirth& rebirth, Man man,
                       std::array<ConditionTables::RebornMan, 64>& rebirth_table) const {
        for (const int square : Squares(all_squares)) {
            const PlacedMan reborn = rebirth(rules_, {static_cast<Square>(square), man});
            const std::optional<BitMan> code = code_of(plain_, reborn.man.kind());
            if (!code || (*code == BitMan::king) != man.is_royal()) return false;
            rebirth_table[square].man = *code;
            if (reborn.square != no_square) {
                rebirth_table[square].square = static_cast<std::uint8_t>(reborn.square);
            }
        }
        return true;
    }

    const Rules& rules_;
    const BitRules& plain_;
    std::vector<Kind> kinds_{Kind::king,   Kind::pawn, Kind::queen,
                             Kind::knight, Kind::rook, Kind::bishop};
};

void read_lanes(const FastConditions& fast_conditions, Side side, ConditionTables& made) {
    made.allowed_moves[side].fill(all_squares);
    for (const auto& is_open : fast_conditions.allowed_moves) {
        for (int pair = 0; pair < 64 * 64; ++pair) {
            if (!is_open(side, static_cast<Square>(pair / 64), static_cast<Square>(pair % 64))) {
                made.allowed_moves[side][pair / 64] &= ~bit(pair % 64);
            }
        }
    }
}

/// The squares on which a captured man may be reborn as a pawn that promotes.
Bitboard promoting_rebirth_squares(const ConditionTables& fast_conditions, const BitRules& plain) {
    // Only from these can a captor have left an end rank.
    constexpr Bitboard near_ends = 0xFFFF00000000FFFF;
    if (!fast_conditions.victims) return 0;
    if (fast_conditions.victims_go_to_departure) return near_ends;
    Bitboard squares = 0;
    for (const Side side : both_sides) {
        for (const auto& rebirth_table : (*fast_conditions.victims)[side]) {
            for (const int square : Squares(all_squares)) {
                const ConditionTables::RebornMan reborn_man = rebirth_table[square];
                const bool promotes = reborn_man.man == BitMan::pawn &&
                                      reborn_man.square != nowhere &&
                                      has(plain.promotion_squares[side], reborn_man.square);
                squares |= bit(square) & all_if(promotes);
            }
        }
    }
    return squares;
}

/// False for combinations that need a rule of their own; the general game plays those.
bool can_combine(const ConditionTables& fast_conditions, const BitRules& plain) {
    constexpr Bitboard double_steps = 0x000000FFFF000000;
    const int shifters = (fast_conditions.captors ? 1 : 0) +
                         (fast_conditions.captors_move_on ? 1 : 0) +
                         (fast_conditions.has_locusts ? 1 : 0);
    if (shifters > 1 || (fast_conditions.captors && fast_conditions.captors_change_sides))
        return false;
    if ((fast_conditions.contact || fast_conditions.has_lanes) &&
        (shifters > 0 || fast_conditions.paralyses))
        return false;
    if (fast_conditions.contact && fast_conditions.alters_captures) return false;
    // A `BitMove` names the victim's square or what the victim promotes to, but not both.
    const Bitboard squares = promoting_rebirth_squares(fast_conditions, plain);
    return squares == 0 || (shifters == 0 && (squares & double_steps) == 0);
}

bool has_usual_flags(const Rules& rules, const BitRules& plain) {
    return plain.geometry == nullptr && plain.has_check && !plain.must_capture &&
           !plain.check_loses && !plain.no_men_wins && plain.stalemate == Stalemate::draws &&
           plain.castlings.size() <= most_castling_rows && rules.flags.null_moves &&
           rules.flags.castling_king == Kind::king;
}

void copy_switches(const FastConditions& fast_conditions, ConditionTables& made) {
    made.victims_go_to_departure = fast_conditions.victims_go_to_departure;
    made.captors_must_leave = fast_conditions.captors_must_leave;
    made.royal_captors_stay = fast_conditions.royal_captors_stay;
    made.captors_move_on = fast_conditions.captors_move_on;
    made.captors_change_sides = fast_conditions.captors_change_sides;
    made.paralyses = static_cast<bool>(fast_conditions.paralyser);
    made.contact = fast_conditions.contact;
    made.has_lanes = !fast_conditions.allowed_moves.empty();
    made.length_sign = fast_conditions.length_sign;
    made.alters_captures = fast_conditions.victims || fast_conditions.captors ||
                           fast_conditions.captors_move_on || fast_conditions.captors_change_sides;
    made.restricts = made.paralyses || made.contact || made.has_lanes;
    made.has_plain_checks = !made.restricts && !fast_conditions.captors;
}

}  // namespace

bool fits_tables(const Rules& rules) {
    if (!rules.fast_conditions) return rules.is_plain();
    return rules.guarantees.has(Guarantee::fast_form) && rules.has_usual_promotions() &&
           rules.board().is_orthodox();
}

std::shared_ptr<const ConditionTables> compile_conditions(const Rules& rules,
                                                          const BitRules& plain) {
    if (!has_usual_flags(rules, plain)) return nullptr;
    const FastConditions none;
    const FastConditions& fast_conditions = rules.fast_conditions ? *rules.fast_conditions : none;
    auto made = std::make_shared<ConditionTables>();
    copy_switches(fast_conditions, *made);
    made->has_locusts = plain.has_locusts();
    const ConditionReader reader(rules, plain);
    if (fast_conditions.victims) made->victims = reader.rebirth_table(fast_conditions.victims);
    if (fast_conditions.captors) made->captors = reader.rebirth_table(fast_conditions.captors);
    if ((fast_conditions.victims && !made->victims) || (fast_conditions.captors && !made->captors))
        return nullptr;
    if (made->paralyses) reader.read_paralysers(fast_conditions, *made);
    for (const Side side : both_sides) read_lanes(fast_conditions, side, *made);
    for (std::size_t row = 0; row < plain.castlings.size(); ++row) {
        made->castling_men_on[plain.castlings[row].move.from] |= 1U << row;
        made->castling_men_on[plain.castlings[row].rook_from] |= 1U << (row + most_castling_rows);
    }
    return can_combine(*made, plain) ? made : nullptr;
}

}  // namespace dawson::bits
