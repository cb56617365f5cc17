#pragma once

#include <vector>

#include "samples.hpp"
#include "search/ordering/ordering_network.hpp"

namespace dawson::fit {

/// Fits a network to the odds of a win, by gradient descent (Adam). One group in 16 is held out,
/// and the loss on those goes to standard error.
bits::OrderingNetwork train(const std::vector<SampleGroup>& groups, int epochs);

}  // namespace dawson::fit
