#pragma once

#include <cstddef>
#include <vector>

#include "analysis/phases/battle_phase.hpp"
#include "analysis/phases/forced_line.hpp"
#include "analysis/themes/themes.hpp"

// The ways in which the rule of a theme looks through the play.

namespace dawson::themes {

/// All that a pattern of changed play reads.
struct ComparedPhases {
    const std::vector<BattlePhase>& others;  ///< The set play and the tries.
    const BattlePhase& solution;
};

ThemeFinding shown_by(std::vector<PlayPath> lines);

/// Shown if there are so many lines, and nearly shown if there are fewer.
ThemeFinding at_least(std::size_t count, std::vector<PlayPath> lines);

/// Replaces `best` if the other comes nearer.
void keep_better(ThemeFinding& best, ThemeFinding other);

/// The first path without a dual for which the test holds.
ThemeFinding first_path(SolvedProblem& solved, FunctionRef<bool(const PlayPath&)> test);

/// The first key, or first turn of a line, for which it holds.
ThemeFinding first_key(const std::vector<SolutionNode>& keys,
                       FunctionRef<bool(const SolutionNode&)> test);

/// The best finding in the play after any key.
ThemeFinding in_solution(SolvedProblem& solved, FunctionRef<ThemeFinding(const BattlePhase&)> rule);

/// The lines for which the test holds, one for each last turn.
std::vector<PlayPath> lines_where(SolvedProblem& solved, FunctionRef<bool(const ForcedLine&)> test);

}  // namespace dawson::themes
