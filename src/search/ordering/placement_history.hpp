#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "bitboard/position/bit_position.hpp"

namespace dawson::bits {

/// Learns, during one search for a selfmate, which placements of the defender's men and the two
/// kings make an attack cheap to refute. They decide whether the defender can go on checking and
/// whether a mate is near, and each recurs with many placements of the attacker's other men. It
/// only orders defences, so placements may share an entry.
template <class Mask>
class PlacementHistory {
public:
    using Position = BasicPosition<Mask>;

    /// The arguments are those of `CostHistory::learn`.
    void learn(const Position& position, int turns, bool is_check, int effort) {
        Mean& usual = usual_[is_check ? 1 : 0][std::min<std::size_t>(turns, most_turns)];
        usual.add(effort * unit, 500);
        placements_[index_of(position)].add(effort * unit - usual.value, 8);
    }

    /// What it adds to the rank of the defence that leads here. A placement that is often chosen
    /// gains too, since it leads to positions that the transposition table knows.
    [[nodiscard]] int rank_of(const Position& position) const {
        const Mean& entry = placements_[index_of(position)];
        return 6 * static_cast<int>(std::bit_width(entry.samples)) - 6 * entry.value / unit;
    }

private:
    static constexpr int unit = 1 << 12;
    static constexpr std::size_t most_turns = 15;
    static constexpr std::size_t entries = 1 << 15;

    struct Mean {
        /// Older samples than about the last `span` fade.
        void add(int sample, unsigned span) {
            samples = std::min(samples + 1, 1U << 16);
            value += (sample - value) / static_cast<int>(std::min(samples, span));
        }

        int value = 0;
        unsigned samples = 0;
    };

    static std::size_t index_of(Position position) {
        position.ours &= position.royals;
        intersect_planes({}, position.theirs, position.planes);
        return position.key().low % entries;
    }

    std::array<Mean, entries> placements_{};
    std::array<std::array<Mean, most_turns + 1>, 2> usual_{};
};

}  // namespace dawson::bits
