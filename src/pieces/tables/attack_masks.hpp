#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/square.hpp"

namespace dawson {

struct SquareRays;

/// The attacks of one kind and side on a board of up to 64 squares, as bitboards: from where each
/// square can be attacked, and which squares lie between. They usually tell whether a man attacks a
/// square without following a ray.
class AttackMasks {
public:
    /// Adds the rays from one square.
    void add(Square from, const SquareRays& rays);
    /// For a man that may capture anywhere.
    void attack_everything();

    /// False only if the capture is impossible wherever the other men stand. It ignores en passant.
    [[nodiscard]] bool may_attack(Square from, Square target) const {
        return (sources_[target] >> from & 1U) != 0;
    }
    /// Whether each capture is a leap, or a ride along a single line, so that `is_open` decides it.
    [[nodiscard]] bool is_exact() const { return exact_; }
    [[nodiscard]] bool is_open(Square from, Square target, std::uint64_t occupied) const {
        return between_.empty() || (between_[target * 64 + from] & occupied) == 0;
    }

private:
    std::array<std::uint64_t, 64> sources_{};
    std::vector<std::uint64_t> between_;  // Empty for a leaper.
    bool exact_ = true;
};

}  // namespace dawson
