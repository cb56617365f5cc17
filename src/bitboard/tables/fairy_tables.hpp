#pragma once

#include <array>
#include <cstdint>

#include "bitboard/tables/pseudo_attacks.hpp"
#include "bitboard/tables/ray_table.hpp"

namespace dawson::bits {

/// The attack tables of one fairy kind, for one side.
struct FairyTables {
    RayTable captures;  ///< What it attacks.
    RayTable quiets;  ///< Where it may go if the square is empty. Unused if `moves_as_it_captures`.
    bool moves_as_it_captures = false;
    bool needs_hurdle = false;  ///< Whether one more man on the board can make it attack more.
    SquareMap footprint{};      ///< All that it could attack from the square in any position.
    SquareMap sources{};        ///< The squares whose footprint holds this one.
    SquareMap range{};          ///< All that it could reach in any position, by capture or not.
    /// By target and origin: the squares whose men decide whether the one attacks the other.
    std::array<std::array<Bitboard, 64>, 64> zones{};
    bool lands_behind = false;  ///< Whether it is a locust, which lands behind its victim.
    /// Where a locust lands, by origin and victim.
    std::array<std::array<std::uint8_t, 64>, 64> landings{};
};

}  // namespace dawson::bits
