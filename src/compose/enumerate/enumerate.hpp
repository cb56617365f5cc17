#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "compose/model/compose_spec.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// The exhaustive search. Passes every sound problem of the material, up to symmetry, to `take`:
/// fewest men first, and in the same order for any number of threads. Throws `InputError`.
ComposeStats enumerate_problems(const ComposeSpec& spec, const ComposeContext& context,
                                const std::function<void(Composition)>& take);

/// What the search for the longest problems has shown.
struct LengthRecord {
    int moves = 0;  ///< Of the longest sound problems; 0 if there is none.
    /// The most moves that any position needs, sound or not. Nothing unless that is proved.
    std::optional<int> most_needed;
    std::uint64_t legal = 0;       ///< Positions.
    std::uint64_t unsolvable = 0;  ///< In `most_needed` moves, or else in `tried`.
    int tried = 0;                 ///< The greatest length that was searched in full.
    /// The best of the longest problems. Its tally is that of the last length searched.
    ComposeResults results;
};

/// The stipulation of a specification with another number of moves.
using StipulationOfLength = std::function<Stipulation(int moves)>;

/// Finds the greatest length with a sound problem, and keeps the best `count` of that length, or
/// all for 0. Throws `InputError`.
LengthRecord find_longest(const ComposeSpec& spec, const StipulationOfLength& with_moves,
                          std::size_t count, const ComposeContext& context);

}  // namespace dawson
