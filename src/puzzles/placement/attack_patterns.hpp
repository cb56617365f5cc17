#pragma once

#include <vector>

#include "pieces/move_tables.hpp"

namespace dawson {

/// One way in which a square is attacked. The other squares do not matter.
struct AttackWay {
    std::vector<Square> men;  ///< The attacker and its hurdles, in rising order.
    std::vector<Square> vacant;
};

/// For each square, all the ways in which white men of one kind attack it.
using Ways = std::vector<std::vector<AttackWay>>;

inline constexpr std::uint32_t max_squares_for_ways = 512;

/// Throws `InputError` if the board is too large or the ways are too many.
Ways list_ways(const MoveTables& move_tables, Kind kind);

}  // namespace dawson
