#pragma once

#include "notation/move_text.hpp"
#include "problem/setting.hpp"

namespace dawson {

/// Plays the move that leads to a lichess puzzle, so that the setting has the puzzle's men, side to
/// move and rights. Throws `InputError` if the move is not legal.
void play_setup_move(Setting& setting, const WrittenMove& written);

}  // namespace dawson
