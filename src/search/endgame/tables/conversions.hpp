#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/endgame/tables/ending_rules.hpp"

namespace dawson {

/// The moves by which one man leaves a slice for one other: a capture, or a pawn's move. They
/// cannot be taken back, so the other slice can be solved first.
struct Conversion {
    static constexpr int nobody = -1;

    int mover = 0;
    int victim = nobody;
    std::uint8_t to = 0;          ///< Only of a pawn.
    std::uint8_t type = 0;        ///< The mover's, on arrival.
    std::uint8_t en_passant = 0;  ///< The right that it gives.
    bool may_be_taken_en_passant = false;
    CompactPosition slice;
    /// For each piece of that slice, which man it was.
    std::array<int, CompactPosition::most_men> origins{};
};

/// The captures come first. Captures en passant are not among them.
std::vector<Conversion> conversions_of(const EndingRules& rules, const CompactPosition& slice);

}  // namespace dawson
