#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "bitboard/position/bit_position.hpp"
#include "bitboard/tables/table_geometry.hpp"
#include "rules/rule_flags.hpp"

namespace dawson {
class Position;
struct Rules;
}  // namespace dawson

namespace dawson::bits {
struct ConditionTables;
struct AttackTables;

/// The tables of one fairy kind, for one side.
struct FairyTables {
    RayTable captures;  ///< What it attacks.
    RayTable quiets;  ///< Where it may go if the square is empty. Unused if `moves_as_it_captures`.
    bool moves_as_it_captures = false;  ///< Whether it moves as it captures.
    bool needs_hurdle = false;  ///< Whether one more man on the board can make it attack more.
    SquareMap footprint{};  ///< All that it could attack from the square, whatever stands where.
    SquareMap sources{};    ///< The squares whose footprint holds this one.
    SquareMap range{};      ///< All that it could reach, by capture or not.
    /// By target and origin: the squares whose men decide whether the one attacks the other.
    std::array<std::array<Bitboard, 64>, 64> zones{};
    bool lands_behind =
        false;  ///< Whether it is a locust, which lands behind the man that it attacks.
    std::array<std::array<std::uint8_t, 64>, 64> landings{};  ///< A locust's, by origin and victim.
};

struct BitCastling {
    Side side = Side::white;
    BitMove move;
    int rook_from = 0;
    int rook_to = 0;
    Bitboard empty = 0;
    Bitboard crossed = 0;

    bool operator==(const BitCastling&) const = default;
};

/// Plain rules as tables. It is immutable, and threads share it.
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
    BySide<std::uint8_t> castlings_of;              ///< Bits as in `BitPosition::castlings`.
    std::array<std::uint8_t, 64> castlings_lost{};  ///< By a move from or to the square.

    std::shared_ptr<const AttackTables> tables;  ///< Owns what the pointers above refer to.

    /// Null unless the rules have hooks or locusts.
    std::shared_ptr<const ConditionTables> fast_conditions;

    [[nodiscard]] bool has_locusts() const;
    bool operator==(const BitRules& other) const;
};

/// Nothing for a kind that the problem does not have.
std::optional<BitMan> code_of(const BitRules& rules, Kind kind);

/// See `BitboardGame::compile`.
std::shared_ptr<const BitRules> compile_bit_rules(const Rules& rules, const BitRules* earlier);

/// The same for the rules as they would be without their hooks. Null if there are locusts.
std::shared_ptr<const BitRules> compile_plain_rules(const Rules& rules, const BitRules* earlier);

/// Nothing for a position that a `BitPosition` cannot hold. Checks are not looked at.
std::optional<BitPosition> to_bit_position(const BitRules& rules, const Position& position);

}  // namespace dawson::bits
