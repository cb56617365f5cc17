#pragma once

#include <algorithm>
#include <cstdint>

namespace dawson {

/// How hard it looks to prove that the attacker wins a position, and to disprove it.
struct ProofNumbers {
    /// What one open position counts for, unless more is known about it.
    static constexpr std::uint32_t unit = 64;
    static constexpr std::uint32_t infinite = 1U << 31;

    std::uint32_t proof = unit;
    /// In a won position, the number is not needed. It then gives the turns that the proof takes.
    std::uint32_t disproof = unit;

    static constexpr ProofNumbers won(int turns) { return {0, static_cast<std::uint32_t>(turns)}; }
    /// No proof will be found. That does not show that there is none.
    static constexpr ProofNumbers abandoned() { return {infinite, 0}; }
    static constexpr ProofNumbers open(std::uint64_t to_prove, std::uint64_t to_disprove) {
        const auto clamped = [](std::uint64_t number) {
            return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(number, 1, infinite - 1));
        };
        return {clamped(to_prove), clamped(to_disprove)};
    }

    [[nodiscard]] constexpr bool is_won() const { return proof == 0; }
    [[nodiscard]] constexpr bool is_open() const { return proof != 0 && proof != infinite; }
    [[nodiscard]] constexpr int turns() const { return static_cast<int>(disproof); }
};

}  // namespace dawson
