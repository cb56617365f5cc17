#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "analysis/score/merit.hpp"
#include "analysis/themes/themes.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// Play of the original problem that a changed one no longer has.
struct Loss {
    enum class Part : std::uint8_t { variation, set_play, attempt };
    Part part = Part::variation;
    std::vector<SolutionNode> turns;  ///< Without the play after them.
};

/// A sound problem that the composer has found.
struct Composition {
    Setting setting;
    std::vector<SolutionNode> solutions;  ///< Keys without their variations, or whole lines.
    std::vector<ThemeUse> themes;
    int duals = 0;
    Merit merit;
    std::vector<TwinChange> changes;  ///< Those that made it from the user's problem, if any did.
    std::vector<Loss> losses;
    std::vector<SolutionNode> intended_tries;  ///< Those that its matrix names.
    Merit as_twin;  ///< The part of `merit` that comes from comparing it with the original.
    std::vector<PlayLine> play = {};  ///< The intended play that it was made to have, in English.

    /// Roughly the memory that it takes.
    [[nodiscard]] std::size_t bytes() const;
};

/// How a position fares under a stipulation. Work files store counts in this order.
enum class Soundness : std::uint8_t { illegal, unsolvable, too_short, cooked, too_few, sound };

/// How many positions were tested, by their soundness.
struct Tally {
    std::array<std::uint64_t, 6> counts{};

    std::uint64_t& operator[](Soundness soundness) {
        return counts[static_cast<std::size_t>(soundness)];
    }
    std::uint64_t operator[](Soundness soundness) const {
        return counts[static_cast<std::size_t>(soundness)];
    }
    [[nodiscard]] std::uint64_t total() const {
        return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    }
    Tally& operator+=(const Tally& other) {
        for (std::size_t index = 0; index < counts.size(); ++index)
            counts[index] += other.counts[index];
        return *this;
    }
};

/// How a search for problems went.
struct ComposeStats {
    Tally tally;
    std::uint64_t found = 0;
    bool stopped = false;  ///< By the deadline or the stop flag.
};

/// What a search found.
struct ComposeResults {
    std::vector<Composition> compositions;  ///< The best first.
    ComposeStats stats;
    bool is_truncated = false;  ///< More were wanted and found than fit in memory.
    /// The problem that the user brought, if it is sound.
    std::optional<Composition> original;
};

}  // namespace dawson
