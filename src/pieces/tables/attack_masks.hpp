#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/square.hpp"

namespace dawson {

struct SquareRays;

/// What one kind of one side attacks on a board of up to 64 squares, as sets of bits. It answers
/// the general game's commonest question without following a track.
class AttackMasks {
public:
    /// Takes in the tracks from one square.
    void add(Square from, const SquareRays& rays);
    /// For a man that may capture anywhere.
    void see_everything();

    /// False only if no placing of other men allows the capture, en passant aside.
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
