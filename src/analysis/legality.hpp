#pragma once

#include <string>
#include <vector>

#include "problem/setting.hpp"

namespace dawson {

/// Whether the diagram is meant to come from a game of ordinary chess: the flat 8x8 board, plain
/// orthodox men, a king a side and no condition.
bool is_orthodox(const Setting& setting);

/// Why no game can lead to this orthodox diagram. It counts men, promotions and pawn captures and
/// looks at bishops and checks, which is less than a retro analysis: each reason is certain, but
/// a diagram without any may still be illegal.
std::vector<std::string> illegality_reasons(const std::vector<PlacedMan>& men);

/// Whether an orthodox diagram has no such reason, and the side cannot take the other's king.
bool may_be_to_move(const std::vector<PlacedMan>& men, Side side);

/// Whether the side has an ordinary move, with or without a capture, that may have been the last
/// one in an orthodox diagram. Promotions, castling and en passant are not tried.
bool has_plain_last_move(const std::vector<PlacedMan>& men, Side side);

/// How many of the side's officers in an orthodox diagram must be promoted pawns.
int promoted_men(const std::vector<PlacedMan>& men, Side side);

}  // namespace dawson
