#pragma once

#include <cstdint>
#include <vector>

#include "samples.hpp"
#include "search/ordering/ordering_network.hpp"

namespace dawson::fit {

enum class Loss : std::uint8_t {
    differences,  ///< Squared error, apart from the mean of each group.
    logistic,     ///< The targets are 0 or 1, and the score is the binary logarithm of the odds.
};

/// Fits a network by gradient descent (Adam). One group in 16 is held out, and the loss on those
/// goes to standard error.
bits::OrderingNetwork train(const std::vector<SampleGroup>& groups, Loss loss, int epochs);

}  // namespace dawson::fit
