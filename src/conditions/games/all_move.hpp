#pragma once

#include <cstddef>

#include "rules/general_game.hpp"

namespace dawson {

/// Visits one shortest AllMove turn for each result, until `visit` says true. Its memory is two
/// sets of at most `max_keys` keys, however many turns there are.
bool any_all_move_turn(GeneralGame& game, GeneralGame::Visit visit, std::size_t max_keys);

}  // namespace dawson
