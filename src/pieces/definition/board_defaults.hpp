#pragma once

#include <optional>
#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// The files of a castling, on either side's home rank.
struct CastlingFiles {
    int king_from, king_to, rook_from, rook_to;
};

/// The parts of the orthodox rules that depend on the board.
struct BoardDefaults {
    std::vector<int> first_steps{1};  ///< How far a pawn may step from its second rank.
    std::vector<int> later_steps{1};
    std::vector<CastlingFiles> castlings;  ///< Short, then long.
    std::vector<Kind> promotions;
    bool fairy_promotions = true;  ///< Whether the diagram's fairy officers join `promotions`.
    std::optional<Walk> king;      ///< If it differs: on Missoum's boards it rides a few steps.
    std::optional<Walk> knight;    ///< If it differs: on Missoum's boards it has more leaps.
};

BoardDefaults defaults_of(const Board& board);

/// The men at the start of a game. Throws `InputError` if the board has no game array.
std::vector<PlacedMan> game_array(const Board& board);

}  // namespace dawson
