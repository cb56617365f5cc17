#pragma once

#include <cstddef>

#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "solution/odds.hpp"

namespace dawson {

/// The chance that the side to move wins within so many turns, when `Rules::die` names the kind to
/// move and both sides play their best. It remembers positions in about `memory_bytes` at most.
/// May throw `Stopped`.
Odds reckon_odds(GeneralGame& game, int turns, std::size_t memory_bytes, NodeCounter& counter);

}  // namespace dawson
