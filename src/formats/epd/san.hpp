#pragma once

#include <string>

#include "rules/general_game.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// A legal move of orthodox chess in the Standard Algebraic Notation of PGN and EPD: `Nbd7+`,
/// `exd6`, `e8=Q#`, `O-O`. `game` is the position before it.
std::string san_of(GeneralGame game, const PlayedMove& move);

}  // namespace dawson
