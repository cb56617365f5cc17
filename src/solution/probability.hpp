#pragma once

#include <string>

namespace dawson {

/// An exact probability, whose numerator and denominator may have any number of digits.
struct Probability {
    std::string fraction = "0";

    /// In lowest terms: `7/36`, `0` or `1`.
    [[nodiscard]] const std::string& text() const { return fraction; }
};

}  // namespace dawson
