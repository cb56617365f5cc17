#pragma once

#include <span>
#include <vector>

#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// Searches this shard's part of the first moves that are divided among all shards, and returns for
/// each first move whether this shard must report on it. The result is empty unless the solve is a
/// shard of long direct or self play. Without `may_divide`, each first move goes to one shard.
///
/// Shards cannot hear from each other. So each works on a divided attack as if the chosen defence
/// refuted it, and only a shard that finds otherwise goes on to the other defences. All that they
/// record is true, and the merge searches whatever is missing: a wrong guess costs only time.
std::vector<bool> search_shard(SolveContext& context, const StipulationCursor& cursor,
                               std::span<const Turn> first_moves, bool may_divide);

}  // namespace dawson
