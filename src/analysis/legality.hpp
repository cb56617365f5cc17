#pragma once

#include <string>
#include <vector>

#include "problem/setting.hpp"

namespace dawson {

/// Whether the diagram is meant to come from a game of ordinary chess: the flat 8x8 board, plain
/// orthodox men, a king a side and no condition.
bool is_orthodox(const Setting& setting);

/// Why no game can lead to this orthodox diagram, whichever side is to move. Each reason is
/// certain, but a diagram without any may still be illegal. It gives none if both kings are in
/// check, which the solver refuses. Unless the play before it `alternates`, only a check is taken
/// back.
std::vector<std::string> illegality_reasons(const std::vector<PlacedMan>& men,
                                            bool alternates = true);

/// Whether an orthodox diagram has no such reason, and the side cannot take the other's king.
bool may_be_to_move(const std::vector<PlacedMan>& men, Side side);

/// False if it is proven that the side did not make the last move in an orthodox diagram.
bool may_have_moved_last(const std::vector<PlacedMan>& men, Side side);

/// How many of the side's officers in an orthodox diagram must be promoted pawns.
int promoted_men(const std::vector<PlacedMan>& men, Side side);

}  // namespace dawson
