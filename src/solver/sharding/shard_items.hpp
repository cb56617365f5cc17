#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/parallel/sibling_queries.hpp"

namespace dawson {

/// An attack that one shard searches, or that is divided among them all.
struct Lot {
    /// A defence that is likely to refute the attack, and the attacks that may follow it.
    struct Reply {
        Turn defence;
        std::vector<Lot> lots;
    };

    Turn attack;
    double weight = 0;           ///< Its estimated part of all the work.
    std::vector<Reply> replies;  ///< None, unless it is divided.
    std::size_t pile = 0;        ///< Otherwise: each shard takes one of the piles.
};

/// Weighs the attacks from the position of the staff's prover by a shorter search, divides the
/// heavy ones if it may, and stacks all in even piles. That search has one thread and a table of
/// its own, so all shards come to the same lots.
std::vector<Lot> draw_lots(Staff& staff, const StipulationCursor& cursor,
                           std::span<const Turn> attacks, bool may_divide);

}  // namespace dawson
