#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bitboard/tables/bitboard.hpp"

namespace dawson::bits {

/// Distances in steps of a king, across seams and round holes, for the features of a network.
template <class Mask>
class BoardDistances {
public:
    template <class Geometry>
    explicit BoardDistances(const Geometry& geometry) : steps_(nowhere_in<Mask>) {
        for (int from = 0; from < nowhere_in<Mask>; ++from) {
            Mask reached = 0;
            std::uint8_t steps = 0;
            for (Mask next = bit<Mask>(from); next != 0; ++steps) {
                for (const int to : Squares(next)) steps_[from][to] = steps;
                reached |= next;
                if (steps == 2) centrality_[from] = std::clamp((count(reached) - 7) / 4, 0, 4);
                next = geometry.around(next) & ~reached;
            }
        }
    }

    /// 0 if there is no way.
    [[nodiscard]] int between(int from, int to) const { return steps_[from][to]; }
    /// From 0 in a corner to 4 at two steps from every edge.
    [[nodiscard]] int centrality(int square) const { return centrality_[square]; }

private:
    using Row = std::array<std::uint8_t, nowhere_in<Mask>>;

    std::vector<Row> steps_;
    Row centrality_{};
};

}  // namespace dawson::bits
