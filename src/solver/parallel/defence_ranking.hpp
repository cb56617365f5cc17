#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/parallel/work_item.hpp"

// Short searches that only decide the order and the division of the work, never an answer.

namespace dawson {

/// What `ask` says, unless that takes more nodes. The prover's game is then set back to `start`.
std::optional<bool> within_budget(Searcher& searcher, const GeneralGame& start, std::uint64_t nodes,
                                  FunctionRef<std::optional<bool>()> ask);

/// The same step, in play that is so many half-moves shorter.
StipulationCursor shortened(StipulationCursor cursor, int half_moves);

/// How a defence stood up to ever longer attacks.
struct DefenceTrial {
    Turn defence;
    int length = 0;           ///< The greatest at which it refuted.
    std::uint64_t nodes = 0;  ///< To show that.
    bool is_beaten = false;   ///< At the next length.
};

/// Tries each defence at the lengths up to the place's, for so many nodes, and puts the likeliest
/// refutation first. One that an earlier search has worked on comes far, thanks to the table.
std::vector<DefenceTrial> try_defences(Searcher& searcher, const StipulationCursor& cursor,
                                       std::vector<Turn> defences, std::uint64_t nodes);

}  // namespace dawson
