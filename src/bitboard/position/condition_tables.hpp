#pragma once

#include <array>
#include <memory>
#include <optional>

#include "bitboard/position/bit_rules.hpp"

namespace dawson::bits {

/// `FastConditions` as tables, for the flat 8x8 board. Locusts need them too, even with no
/// condition.
struct ConditionTables {
    struct RebornMan {
        std::uint8_t square = nowhere;
        BitMan man = BitMan::king;
    };
    static constexpr int kind_rows = static_cast<int>(BitMan::queen) + most_fairy_kinds + 1;
    static constexpr int row_of(BitMan man) {
        return is_fairy(man) ? static_cast<int>(BitMan::queen) + fairy_number(man)
                             : static_cast<int>(man);
    }
    /// By side, `row_of` and the square of the capture.
    using RebirthTable = BySide<std::array<std::array<RebornMan, 64>, kind_rows>>;

    std::unique_ptr<const RebirthTable> victims;
    bool victims_go_to_departure = false;
    std::unique_ptr<const RebirthTable> captors;
    bool captors_must_leave = false;
    bool royal_captors_stay = false;
    bool captors_move_on = false;
    bool captors_change_sides = false;
    bool paralyses = false;
    std::array<std::optional<BitMan>, kind_rows> paralysers{};
    std::optional<bool> contact;
    bool has_lanes = false;
    BySide<std::array<Bitboard, 64>> allowed_moves{};  ///< By origin: where a man may go.
    BySide<int> length_sign;
    bool has_locusts = false;

    /// Bits as in `BitPosition::castling_men`, of the men that castle from the square.
    std::array<std::uint8_t, 64> castling_men_on{};

    /// Whether a capture does more than put the captor in its victim's place, locusts aside.
    bool alters_captures = false;
    /// Whether a move that captures nothing may be forbidden although it leaves no check.
    bool restricts = false;
    /// Whether a man checks whenever its walk reaches the king.
    bool has_plain_checks = true;

    /// Whether the conditions only choose among the moves of orthodox chess.
    [[nodiscard]] bool only_prefer() const {
        return !alters_captures && !restricts && !has_locusts;
    }
    /// Whether the side may make every quiet move that orthodox chess allows.
    [[nodiscard]] bool frees_quiets(Side side) const {
        return !restricts && length_sign[side] == 0;
    }
};

/// Whether the rules are plain data, or declare that `Rules::fast_conditions` adds all the rest.
bool fits_tables(const Rules& rules);

/// Null if the tables cannot hold the conditions, or `ConditionMoveGen` cannot combine them.
/// `plain` is the rules without them.
std::shared_ptr<const ConditionTables> compile_conditions(const Rules& rules,
                                                          const BitRules& plain);

}  // namespace dawson::bits
