#pragma once

#include <vector>

#include "rules/general_game.hpp"

namespace dawson {

/// Puts turns of the game's position into the order of the output, which for orthodox men is
/// Popeye's: by the mover's square, then by direction, and on one line the farthest first.
void sort_turns(const GeneralGame& game, std::vector<Turn>& turns);

}  // namespace dawson
