#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "compose/complete/flaw_finder.hpp"

namespace dawson {

/// A hash of a set of men, to which each adds its own.
inline std::uint64_t hash_of(const PlacedMan& placed) {
    return placed.man.is_man() ? key_of(placed.square, placed.man.packed()).low : 0;
}

/// Finds the cooks of play that takes long to solve. It asks the solver, and remembers each cook
/// that it meets. Playing those again takes microseconds and rules out most diagrams, so that few
/// have to be solved.
class CookFinder {
public:
    /// The dearest that cooks can be.
    static const int most_cost;

    /// The arguments must outlive it.
    CookFinder(const PreparedSpec& prepared, const SolvePlan& plan, const Scheme& scheme,
               Tester& tester);

    /// What the remembered cooks cost in the diagram that the finder last costed, or some number
    /// from `bound` up. `flaws`, if given, gets them.
    int known_cost(FlawFinder& finder, int bound, std::vector<Flaw>* flaws = nullptr) const;

    /// What all the cooks of the diagram cost, or some number from `bound` up.
    int cost(std::span<const PlacedMan> men, int bound);

private:
    struct Count {
        int cost = 0;
        bool is_whole = false;  ///< Otherwise the count was cut short.
    };

    Count solve(std::span<const PlacedMan> men, int bound);
    [[nodiscard]] Flaw as_flaw(const SolutionNode& solution) const;
    [[nodiscard]] const SchemeLine* intended_line(const std::vector<SchemeMove>& moves) const;
    void remember(Flaw cook);

    const SolvePlan& plan_;
    const Scheme& scheme_;
    Tester& tester_;
    Setting setting_;
    int unnamed_ = 0;  ///< How many more solutions are intended than the lines name.
    std::vector<Flaw> known_;
    std::size_t oldest_ = 0;
    std::unordered_map<std::uint64_t, Count> counts_;
};

}  // namespace dawson
