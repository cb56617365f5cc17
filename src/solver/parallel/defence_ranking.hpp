#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "search/dispatch/searcher.hpp"

namespace dawson {

/// The same step, in play that is so many half-moves shorter.
StipulationCursor shortened(StipulationCursor cursor, int half_moves);

/// How a defence stood up to ever longer attacks.
struct RankedDefence {
    Turn turn;
    int length = 0;           ///< The greatest length at which it refuted.
    std::uint64_t nodes = 0;  ///< What it took to show that.
    bool is_beaten = false;   ///< It fails at the next length.
};

/// Sorts defences by iterative deepening, the likeliest refutation first. Each is searched at
/// growing lengths up to the cursor's, for at most `nodes`; none is begun after the deadline. A
/// defence that an earlier search has worked on gets far, because its results are in the table. The
/// ranking decides only the order of the work, never an answer.
std::vector<RankedDefence> rank_defences(
    Searcher& searcher, const StipulationCursor& cursor, std::vector<Turn> defences,
    std::uint64_t nodes,
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max());

}  // namespace dawson
