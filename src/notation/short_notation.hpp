#pragma once

#include <string>
#include <vector>

#include "geometry/board.hpp"
#include "notation/long_notation.hpp"

namespace dawson {

/// The ways to write a move in short algebraic notation, shortest first: `Sxc3[+bSg8]`, then with
/// the file, the rank and the square that the man leaves. Which of them tells the move from all
/// others depends on the position. There are none for a move such as castling or a round trip,
/// whose long form is the only one.
std::vector<std::string> short_spellings(const PlayedMove& move, const Notation& notation,
                                         const Board& board);

/// What stands for the man in a move: `S`, `nP`, `rQ`, and nothing for a plain pawn.
std::string mover_text(Man man, const Notation& notation);

}  // namespace dawson
