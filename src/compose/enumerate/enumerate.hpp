#pragma once

#include <functional>
#include <optional>

#include "compose/model/compose_spec.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// The stipulation of a commission with another number of moves.
using Restate = std::function<Stipulation(int moves)>;

/// Passes every sound problem of the material, up to symmetry, to `take`: fewest men first, and in
/// the same order for any number of threads. Throws `InputError`.
Labour take_census(const Commission& commission, const Means& means,
                   const std::function<void(Composition)>& take);

struct LengthRecord {
    int moves = 0;  ///< Of the longest sound problems; 0 if there is none.
    /// The most moves that any position needs, sound or not. Nothing unless that is proved.
    std::optional<int> most_needed;
    std::uint64_t legal = 0;       ///< Positions.
    std::uint64_t unsolvable = 0;  ///< In `most_needed` moves, or else in `tried`.
    int tried = 0;
    Harvest harvest;  ///< Those longest problems.
};

/// Raises the length until no position needs it. Throws `InputError`.
LengthRecord find_longest(const Commission& commission, const Restate& restate, const Means& means);

}  // namespace dawson
