#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/ordering/position_features.hpp"

namespace dawson::bits {

/// A neural network with one hidden layer that scores a position of orthodox chess. Scores only
/// order moves, so they never change an answer. The arithmetic is in integers, so that every
/// machine searches the same nodes. tests/search/fit_ordering fits the weights.
struct OrderingNetwork {
    static constexpr std::size_t width = 32;
    /// What 1.0 is in the hidden layer, in the output weights and in a score.
    static constexpr int hidden_unit = 512;
    static constexpr int output_unit = 256;
    static constexpr int score_unit = 16;

    using Row = std::array<std::int16_t, width>;

    Row biases;
    std::array<Row, feature_count> weights;
    Row outputs;
    int offset;

    [[nodiscard]] int score(const PositionFeatures& features) const;
};

/// With the defender to move: the binary logarithm of the odds that it is mated in time.
extern const OrderingNetwork mate_odds;

/// Of `DefenceFeatures`: the binary logarithm of the odds, against the other defences of the
/// position, that this one refutes with the fewest nodes.
extern const OrderingNetwork defence_odds;
/// The same in a selfmate.
extern const OrderingNetwork self_defence_odds;

}  // namespace dawson::bits
