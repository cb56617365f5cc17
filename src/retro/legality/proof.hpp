#pragma once

#include <string>

#include "retro/legality/retro_position.hpp"

// A position is illegal if its men cannot be accounted for, or if every last move leads back to an
// illegal position. A legal one always has a legal predecessor, since even the game array can be
// reached again. The search gives up at a fixed depth and after a fixed amount of work, and then
// proves nothing. Most positions cost one count of the men and one line of reversible moves.

namespace dawson::retro {

/// How many half-moves are taken back, unless the caller says otherwise.
inline constexpr int usual_depth = 8;

/// Whether it is proven that no game leads to the position, with its side to move and assumptions.
bool is_illegal(const RetroPosition& position, int depth = usual_depth);

/// The proof as a sentence, for a position of which `is_illegal` holds.
std::string why_illegal(const RetroPosition& position);

}  // namespace dawson::retro
