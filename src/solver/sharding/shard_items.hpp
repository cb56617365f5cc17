#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// An attack that one shard searches, or that is divided among them all.
struct ShardItem {
    /// A defence that is likely to refute the attack, and the attacks that may follow it.
    struct Reply {
        Turn defence;
        std::vector<ShardItem> items;
    };

    Turn attack;
    double weight = 0;           ///< Its estimated part of all the work.
    std::vector<Reply> replies;  ///< Empty, unless it is divided.
    std::size_t bin = 0;         ///< If it is not divided. Each shard takes one bin.
};

/// Balances the attacks from the searcher's position among the shards. It estimates their cost by a
/// shorter search, divides the heavy ones if it may, and packs all into bins of even weight. That
/// search has one thread and a table of its own, so every shard computes the same items.
std::vector<ShardItem> plan_shard_items(SolveContext& context, const StipulationCursor& cursor,
                                        std::span<const Turn> attacks, bool may_divide);

}  // namespace dawson
