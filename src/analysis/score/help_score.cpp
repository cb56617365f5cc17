#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <vector>

#include "analysis/phases/line_matching.hpp"
#include "analysis/score/score_parts.hpp"

namespace dawson {
namespace {

namespace help_points {
constexpr int further_mover = 2;
constexpr int strategic_move = 4;
constexpr int full_match = 30;
constexpr int repeated_move = -8;
}  // namespace help_points

/// So many solutions earn points of their own.
constexpr std::size_t most_scored_lines = 4;

constexpr Motives help_strategy{Motive::self_block, Motive::interference, Motive::line_opening,
                                Motive::self_pin,   Motive::half_pin,     Motive::unpin,
                                Motive::battery,    Motive::pin_mate,     Motive::cross_check,
                                Motive::sacrifice};

}  // namespace

void score_lines(SolvedProblem& solved, ScoreSheet& sheet) {
    // A line that forks in a self or reflex ending is one solution.
    std::vector<LineSummary> lines;
    const SolutionNode* last_solution = nullptr;
    for (const ForcedLine& line : solved.forced_lines()) {
        if (lines.size() < most_scored_lines && line.path.front() != last_solution)
            lines.push_back(summary_of(line, solved.board()));
        last_solution = line.path.front();
    }
    std::set<Square> movers;
    int strategic = 0;
    int repeated = 0;
    double match = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        for (const TurnId& turn : line->turns) {
            if (turn.origin != no_square) movers.insert(turn.origin);
        }
        for (const Motives& motives : line->motives)
            strategic += (motives & help_strategy).empty() ? 0 : 1;
        int most_repeated = 0;
        double best_match = 0;
        for (auto earlier = lines.begin(); earlier != line; ++earlier) {
            most_repeated = std::max(most_repeated, repeated_turns(*earlier, *line));
            best_match = std::max(best_match, match_of(*earlier, *line));
        }
        repeated += most_repeated;
        match += best_match;
    }
    sheet.add_each(static_cast<int>(movers.size()) - 1, help_points::further_mover,
                   "a second man moves", "further men move");
    sheet.add_each(strategic, help_points::strategic_move, "a strategic move", "strategic moves");
    sheet.add_if(true, static_cast<int>(std::lround(match * help_points::full_match)),
                 "moves that match");
    sheet.add_each(repeated, help_points::repeated_move, "a repeated move", "repeated moves");
}

}  // namespace dawson
