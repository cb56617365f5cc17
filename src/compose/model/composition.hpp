#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "analysis/themes/themes.hpp"
#include "problem/twin_change.hpp"

namespace dawson {

/// How a problem stands by the conventions of the art.
struct Merit {
    struct Item {
        std::string reason;
        int points = 0;
    };
    std::vector<Item> items;

    [[nodiscard]] int score() const {
        return std::accumulate(items.begin(), items.end(), 0,
                               [](int sum, const Item& item) { return sum + item.points; });
    }
};

/// Play of the original problem that a changed one no longer has.
struct Loss {
    enum class Part : std::uint8_t { variation, set_play, attempt };
    Part part = Part::variation;
    std::vector<SolutionNode> turns;  ///< Without the play after them.
};

/// A sound problem.
struct Composition {
    Setting setting;
    std::vector<SolutionNode> solutions;  ///< Bare keys, or lines.
    std::vector<ThemeUse> themes;
    int duals = 0;
    Merit merit;
    std::vector<TwinChange> changes;  ///< Those that made it from the user's problem, if any did.
    std::vector<Loss> losses;
};

/// What a position comes to under a stipulation.
enum class Standing : std::uint8_t { illegal, unsolvable, too_short, cooked, too_few, sound };

/// How many positions were tested, by their standing.
struct Tally {
    std::array<std::uint64_t, 6> counts{};

    std::uint64_t& operator[](Standing standing) {
        return counts[static_cast<std::size_t>(standing)];
    }
    std::uint64_t operator[](Standing standing) const {
        return counts[static_cast<std::size_t>(standing)];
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
struct Labour {
    Tally tally;
    std::uint64_t units = 0;  ///< How many were finished.
    std::uint64_t found = 0;
    bool stopped = false;  ///< By the deadline or the flag.
};

/// What a search found, best first.
struct Harvest {
    std::vector<Composition> compositions;
    Labour labour;
    /// The problem that the user brought, if it is sound.
    std::optional<Composition> original;
};

}  // namespace dawson
