#pragma once

#include <array>

#include "retro/legality/retro_position.hpp"

// Men that have never moved divide the board into regions that an officer cannot leave. A region
// with more officers of a kind than began there holds promoted ones.

namespace dawson::retro {

/// The pawns on their home rank, the men that may castle, and the men at home that those shut in.
Bitboard never_moved(const RetroPosition& position);

/// What one side's king and officers show of the past.
struct OfficerAccount {
    int promoted = 0;  ///< At least.
    /// For the dark squares and the light: how many of those are bishops, and the files on which
    /// they can have promoted, a bit each.
    std::array<int, 2> bishops{};
    std::array<unsigned, 2> bishop_files{};
    int lost_at_home = 0;   ///< Officers that were captured where no pawn can capture.
    Bitboard stranded = 0;  ///< Men that cannot have come to their squares.
    Bitboard outnumbering =
        0;  ///< Men in a region with more of their kind than began there, if any did.
};

OfficerAccount officer_account(const RetroPosition& position, Side side, Bitboard fixed);

}  // namespace dawson::retro
