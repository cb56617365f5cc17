#include "search/ordering/ordering_network.hpp"

#include <algorithm>
#include <cstring>

namespace dawson::bits {

int OrderingNetwork::score(const PositionFeatures& features) const {
    // Unsigned sums may wrap. That takes a very odd position, and only spoils its score.
#ifdef __AVX2__
    using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
#else
    using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
#endif
    constexpr std::size_t lane_count = sizeof(Lanes) / sizeof(std::uint16_t);
    int total = 0;
    for (std::size_t first = 0; first < width; first += lane_count) {
        Lanes sums;
        std::memcpy(&sums, &biases[first], sizeof sums);
#pragma GCC unroll 8
        for (std::size_t index = 0; index < feature_count; ++index) {
            Lanes row;
            std::memcpy(&row, &weights[index][first], sizeof row);
            sums += row * static_cast<std::uint16_t>(features[index]);
        }
#pragma GCC unroll 16
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const int sum = static_cast<std::int16_t>(sums[lane]);
            total += std::max(sum, 0) * outputs[first + lane];
        }
    }
    return offset + total / (hidden_unit * output_unit / score_unit);
}

}  // namespace dawson::bits
