#pragma once

#include <cstddef>

#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "solution/dice_odds.hpp"
#include "solver/store/result_store_view.hpp"

namespace dawson {

/// Expectimax search: the probability that the side to move wins within so many turns, when
/// `Rules::die` names the kind to move. A position is worth the mean over the throws of the best
/// move's value, which the attacker maximises and the defender minimises. All arithmetic is exact,
/// and moves are skipped only after one that is certain to win or to escape.
///
/// Values are cached within `memory_bytes`, and those of long searches go to the store. A shard
/// searches only its first moves, and returns no odds. May throw `Stopped`.
Odds compute_odds(GeneralGame& game, int turns, std::size_t memory_bytes,
                  const ResultStoreView& store, NodeCounter& counter);

}  // namespace dawson
