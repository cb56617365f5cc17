#pragma once

#include <span>
#include <vector>

#include "solver/parallel/sibling_queries.hpp"

namespace dawson {

/// Does a shard's part of the first moves that are divided among all shards, and returns for each
/// first move whether it is left to this one. Empty unless the play is a long battle in a shard.
///
/// Without `may_divide`, each first move is left to one shard.
std::vector<bool> take_share(Staff& staff, const StipulationCursor& cursor,
                             std::span<const Turn> first_moves, bool may_divide);

}  // namespace dawson
