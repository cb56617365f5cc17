#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace dawson {

/// An exact probability. Means of up to six values only ever divide by 2, 3 and 5, so it is kept as
/// a finite fraction in base 60, of any length.
class Probability {
public:
    /// No chance.
    Probability() = default;
    static Probability certainty();
    /// Of one to six chances.
    static Probability mean(std::span<const Probability> chances);

    /// In lowest terms: `7/36`, `0` or `1`.
    [[nodiscard]] std::string text() const;

    // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 takes the comparison with 0 for a pointer.
    auto operator<=>(const Probability&) const = default;

private:
    // The whole part, then the sixtieths and so on, with no zeros at the end.
    std::vector<std::uint8_t> digits_;
};

}  // namespace dawson
