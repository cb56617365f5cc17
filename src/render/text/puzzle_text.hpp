#pragma once

#include <string>

#include "puzzles/solve_puzzle.hpp"

namespace dawson {

/// The squares on one line, after a diagram if one is wanted and the board is small enough.
std::string placement_text(const Puzzle& puzzle, PlacedSquares men, bool with_diagram);

/// What was found and proven. The last line is the number of men or, if counted, of ways.
std::string placement_summary(const Puzzle& puzzle, const PlacementRequest& request,
                              const PlacementResult& result);

/// A numbered diagram and the squares in order, or why there is no tour.
std::string tour_text(const Puzzle& puzzle, bool closed, const PuzzleAnswer& tour,
                      bool with_diagram);

}  // namespace dawson
