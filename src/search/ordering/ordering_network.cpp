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
    constexpr std::size_t parts = sizeof(Row) / sizeof(Lanes);
    Lanes sums[parts];  // NOLINT(*-avoid-c-arrays): a template would drop the attribute.
    std::memcpy(&sums, biases.data(), sizeof sums);
#pragma GCC unroll 8
    for (std::size_t index = 0; index < feature_count; ++index) {
        const std::uint16_t feature = features[index];
#pragma GCC unroll 4
        for (std::size_t part = 0; part < parts; ++part) {
            Lanes row;
            std::memcpy(&row, &weights[index][part * width / parts], sizeof row);
            sums[part] += row * feature;
        }
    }
    Row hidden;
    std::memcpy(hidden.data(), &sums, sizeof hidden);
    int total = 0;
#ifdef __clang__
#pragma clang loop vectorize(enable)
#endif
    for (std::size_t unit = 0; unit < width; ++unit) {
        total += std::max<std::int16_t>(hidden[unit], 0) * outputs[unit];
    }
    return offset + total / (hidden_unit * output_unit / score_unit);
}

}  // namespace dawson::bits
