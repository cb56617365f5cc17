#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "bitboard/position/bit_position.hpp"
#include "bitboard/tables/fairy_tables.hpp"
#include "bitboard/tables/table_geometry.hpp"
#include "rules/rule_flags.hpp"

namespace dawson {
class Position;
struct Rules;
}  // namespace dawson

namespace dawson::bits {
struct ConditionTables;
struct AttackTables;

struct BitCastling {
    Side side = Side::white;
    BitMove move;
    int rook_from = 0;
    int rook_to = 0;
    Bitboard empty = 0;
    Bitboard crossed = 0;

    bool operator==(const BitCastling&) const = default;
};

/// The rules as tables for the bitboard game. It is immutable, and threads share it.
struct BitRules : std::enable_shared_from_this<BitRules> {
    /// Null on the flat 8x8 board without holes.
    const GeometryTables* geometry = nullptr;
    /// By `fairy_number`.
    BySide<std::array<const FairyTables*, most_fairy_kinds + 1>> fairies{};
    std::vector<Kind> fairy_kinds;  ///< In the order of their numbers.

    bool has_check = true;
    bool must_capture = false;
    bool check_loses = false;
    bool no_men_wins = false;
    Stalemate stalemate = Stalemate::draws;
    BySide<std::vector<BitMan>> promotions;
    BySide<Bitboard> promotion_squares;  ///< Empty for a side whose pawns stay pawns.
    std::vector<BitCastling> castlings;
    BySide<std::uint8_t> castlings_of;  ///< Bits as in `BitPosition::castlings`.
    /// The rights that a move from or to the square loses.
    std::array<std::uint8_t, 64> castlings_lost{};

    std::shared_ptr<const AttackTables> tables;  ///< Owns what the pointers above refer to.

    /// Null unless there are conditions with hooks, or locusts.
    std::shared_ptr<const ConditionTables> fast_conditions;

    [[nodiscard]] bool has_locusts() const;
    bool operator==(const BitRules& other) const;
};

/// Nothing for a kind that the problem does not have.
std::optional<BitMan> code_of(const BitRules& rules, Kind kind);

/// See `BitboardGame::compile`.
std::shared_ptr<const BitRules> compile_bit_rules(const Rules& rules, const BitRules* earlier);

/// The same, but it ignores the conditions' hooks. Null if there are locusts.
std::shared_ptr<const BitRules> compile_plain_rules(const Rules& rules, const BitRules* earlier);

/// Nothing for a position that a `BitPosition` cannot hold. It does not test for checks.
std::optional<BitPosition> to_bit_position(const BitRules& rules, const Position& position);

}  // namespace dawson::bits
