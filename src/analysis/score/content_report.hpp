#pragma once

#include <string>
#include <vector>

#include "analysis/phases/forced_line.hpp"
#include "analysis/phases/phase_table.hpp"
#include "analysis/score/merit.hpp"

namespace dawson {

/// Turns from the diagram on, each without its play.
using CitedLine = std::vector<SolutionNode>;

struct CitedTheme {
    std::string name;              ///< As `ThemeUse::text` gives it.
    std::vector<CitedLine> lines;  ///< The first few that show it.
};

struct AnnotatedLine {
    CitedLine turns;
    std::vector<Motives> motives;  ///< Of each turn.
};

/// All that is said of a problem's content. It does not point into the solution.
struct ContentReport {
    PhaseTable phases;  ///< Empty for help and series play.
    /// The first lines; of variations, only those with an answer or a motive of their own.
    std::vector<AnnotatedLine> lines;
    std::vector<CitedTheme> themes;
    Merit merit;
};

/// It searches for the set play and the tries, and may throw `Stopped`.
ContentReport content_of(SolvedProblem& solved);

}  // namespace dawson
