#pragma once

#include "analysis/short_solution/short_solution.hpp"
#include "driver/job.hpp"

// The work of `dawson solve` on one entry, in the forms that are meant for print and for others'
// programs.

namespace dawson {

/// Solves one twin, and gives its lines. A game with dice gives its odds.
Outcome solve_for_short_lines(Job& job, const Twin& twin, const ShortStyle& style,
                              FunctionRef<void(const ShortLine&)> take);

/// Writes a line with the credits and the stipulation, and then the solutions as running text.
void solve_in_short_notation(Job& job, MoveStyle style);

/// Like `solve_for_keys`.
void solve_for_short_keys(Job& job, MoveStyle style);

/// Writes a game for each twin, and for each side of a duplex.
void solve_as_pgn(Job& job);

}  // namespace dawson
