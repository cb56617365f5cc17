#pragma once

#include "rules/general_game.hpp"

namespace dawson {

/// `bits::defence_score` for the general game: how good the position, with the attacker to move,
/// looks for the defender. It judges guards by the men's walks alone, and only orders moves.
int defence_score(GeneralGame& game);

}  // namespace dawson
