#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "problem/diagram.hpp"

namespace dawson {

/// A position as points in the plane, so that it can be mirrored and shifted beyond its board.
struct Matrix {
    struct Item {
        std::uint32_t sort = 0;  ///< A hash of its kind, its attributes and its level.
        std::int16_t x = 0;
        std::int16_t y = 0;
        Colour colour = Colour::white;
        bool is_pawn = false;
        std::uint8_t weight = 1;  ///< How much it counts when it is matched.
    };

    explicit Matrix(const Diagram& diagram);

    std::vector<Item> men;  ///< In the diagram's order.
    int width;
    int height;
    bool joins_files;
    bool joins_ranks;
};

/// One of the 16 ways to mirror, turn and recolour a matrix, and a shift after it.
struct MatrixTransform {
    static constexpr int count = 16;

    /// The first is the identity, and the simpler ones come first.
    static MatrixTransform numbered(int number);

    bool mirrors_files = false;
    bool mirrors_ranks = false;
    bool swaps_axes = false;  ///< After the mirroring.
    bool swaps_colours = false;
    int dx = 0;
    int dy = 0;
    int file_period = 0;  ///< The width, if the shift goes round the board.
    int rank_period = 0;

    /// Whether pawns still move forward.
    [[nodiscard]] bool keeps_pawns() const { return !swaps_axes && mirrors_ranks == swaps_colours; }
    /// Where a point of the matrix goes.
    [[nodiscard]] Vector image(const Matrix& matrix, int x, int y) const;
    /// `mirrored left to right, shifted 1 right`; empty for the identity.
    [[nodiscard]] std::string text() const;
};

/// The same for all positions that one transform makes equal.
std::uint64_t invariant_hash(const Matrix& matrix);

}  // namespace dawson
