#pragma once

#include <cstdint>
#include <vector>

#include "core/square_mask.hpp"

namespace dawson {

struct SquareRays;

/// What one kind and side could do in any position, as bitboards, on a board of up to 256 squares.
/// They rule out most attacks and moves without following a ray. They ignore en passant.
struct AttackMasks {
    explicit AttackMasks(std::uint32_t square_count)
        : attacks(square_count), sources(square_count), range(square_count), leaps(square_count) {}

    /// Adds the rays from one square.
    void add(Square from, const SquareRays& rays);
    /// Lets the man move and capture from the one square to the other.
    void add(Square from, Square to);

    std::vector<SquareMask> attacks;  ///< By origin: where it could capture.
    std::vector<SquareMask> sources;  ///< By target: from where it could capture there.
    std::vector<SquareMask> range;    ///< By origin: where it could move or capture.
    std::vector<SquareMask> leaps;    ///< By origin: see `for_each_leap`.
};

}  // namespace dawson
