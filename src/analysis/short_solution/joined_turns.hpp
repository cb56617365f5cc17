#pragma once

#include <string>
#include <vector>

#include "analysis/short_solution/position_notation.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// One of the turns that one side has in a position, with its text in parts.
struct TurnText {
    const SolutionNode* node = nullptr;
    std::string move;
    std::string signs;   ///< `+`, `#`, `!`
    std::string sequel;  ///< All the play after it.
};

/// Joins the turns that have the same sequel, and gives a text for each group: `Kd4/e5 2.Qa1#`.
///
/// `B~` stands for all moves of the bishop that are not named among the `siblings`. It is used for
/// defences, if the siblings have every legal move of the man, and most of them are in one group.
/// That group comes before the man's corrections. A bare `~` stands for every legal move.
std::vector<std::string> joined_turns(const std::vector<TurnText>& turns,
                                      const std::vector<SolutionNode>& siblings,
                                      const PositionNotation& notation);

}  // namespace dawson
