#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/square.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// The squares that one move component reaches from one square in one direction, nearest first.
/// A leaper has a single ray, with all its landing squares.
struct Ray {
    Movement movement = Movement::leap;
    Modality modality = Modality::both;
    bool takes_en_passant = false;
    bool plain = true;        ///< Whether `RayMoveGen` can follow it without the modifiers.
    std::uint32_t stops = 0;  ///< For a pawn's step, bit n is set if it may stop on `line()[n]`.
    std::uint32_t component = 0;  ///< Its index in the walk.
    std::uint32_t length = 0;
    /// How many extra squares are stored after the line. A hopper that turns has two landings for
    /// each hurdle there, some of them `no_square`. A bouncer or contra-hamster has the line that
    /// runs the opposite way.
    std::uint32_t extra_length = 0;
    const Square* first = nullptr;
    /// Has bit `square % 64` for each square on which the ray may capture, so that an attack query
    /// can skip most rays.
    std::uint64_t capture_filter = ~std::uint64_t{0};

    [[nodiscard]] std::span<const Square> line() const { return {first, length}; }
    [[nodiscard]] std::span<const Square> extra_squares() const {
        return {first + length, extra_length};
    }
};

/// All the rays of one kind from one square. It cannot be copied, since they point into it.
struct SquareRays {
    SquareRays() = default;
    SquareRays(SquareRays&&) = default;
    SquareRays& operator=(SquareRays&&) = default;

    std::vector<Ray> rays;
    std::vector<Square> squares;  ///< The rays' storage, apart from `ClosedLineCache`.
};

/// Visits the other squares that one plain leap reaches, whether it captures or not.
template <class Visit>
void for_each_leap(const SquareRays& rays, Square from, const Visit& visit) {
    for (const Ray& ray : rays.rays) {
        if (!ray.plain || ray.movement != Movement::leap || ray.modality != Modality::both)
            continue;
        for (const Square to : ray.line()) {
            if (to != from) visit(to);
        }
    }
}

}  // namespace dawson
