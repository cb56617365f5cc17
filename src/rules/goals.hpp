#pragma once

#include "rules/general_game.hpp"

namespace dawson {

/// Like `GeneralGame::any_turn`, for a goal that `needs_self_check`: besides the legal turns, it
/// plays those that reach the goal.
bool any_turn_towards(GeneralGame& game, const Goal& goal, GeneralGame::Visit visit);

/// Whether the move, which has just been played, passes the tests of legality that conditions add.
bool passes_legality_hooks(MoveContext& play);

/// How many legal moves the royal men of the side to move have, castling aside.
int count_flights(GeneralGame& game);

}  // namespace dawson
