#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/square.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// One line of one gait from one square. A leaper's track lists all its landing squares.
struct Ray {
    Movement movement = Movement::leap;
    Modality modality = Modality::both;
    bool takes_en_passant = false;
    bool plain = true;        ///< Whether the manner alone says what happens along the line.
    std::uint32_t stops = 0;  ///< For a pawn's step, bit n: it may stop on the n-th square, from 0.
    std::uint32_t component = 0;  ///< Its index in the walk.
    std::uint32_t length = 0;
    /// How many squares follow the line's own. A hopper that turns has two landings for each
    /// hurdle, some of them `no_square`; a man that pushes off has the line behind it.
    std::uint32_t annex = 0;
    const Square* first = nullptr;
    /// Bit `square % 64` for each square that it may capture on.
    std::uint64_t aims = ~std::uint64_t{0};

    [[nodiscard]] std::span<const Square> line() const { return {first, length}; }
    [[nodiscard]] std::span<const Square> annexed() const { return {first + length, annex}; }
};

/// It cannot be copied, since its tracks point into it.
struct SquareRays {
    SquareRays() = default;
    SquareRays(SquareRays&&) = default;
    SquareRays& operator=(SquareRays&&) = default;

    std::vector<Ray> rays;
    std::vector<Square> squares;  ///< Storage only: very long lines are kept elsewhere.
};

}  // namespace dawson
