#pragma once

#include <cstdint>
#include <optional>

#include "retro/legality/officers.hpp"

namespace dawson::retro {

/// The fewest captures that bring the side's pawns to their squares, each from a file of its own.
/// Nothing if no number does. There must be at most eight, and none on an end rank.
std::optional<int> fewest_pawn_captures(const RetroPosition& position, Side side);

/// Whether the captures that were made are proven too few to bring the pawns to their files, past
/// one another, and to promotion on squares of the right colour.
///
/// It goes through the files and tries every number of pawns that can have crossed to the next one,
/// in either direction. Each crossing captures a man. What enters a file must leave it, be
/// captured, promote or still be there, and the two pawns that began on it cannot pass unless one
/// is gone. Time and ranks are ignored, so every real game is among the cases tried. Each case
/// costs one of `steps`; without any left, nothing is proven.
bool lacks_captures(const RetroPosition& position, const BySide<OfficerAccount>& officers,
                    std::int64_t& steps);

}  // namespace dawson::retro
