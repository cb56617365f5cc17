// Themes that compare two solutions of help or series play.

#include <cstddef>
#include <vector>

#include "analysis/phases/line_matching.hpp"
#include "analysis/themes/theme_rules.hpp"

namespace dawson::themes {
namespace {

ThemeFinding best_two_lines(SolvedProblem& solved,
                            double (*measure)(const LineSummary&, const LineSummary&)) {
    ThemeFinding best;
    if (solved.queries.is_battle() || solved.solutions().size() < 2) return best;
    const std::vector<LineSummary> summaries = line_summaries(solved);
    const std::vector<ForcedLine>& lines = solved.forced_lines();
    for (std::size_t second = 1; second < summaries.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (lines[first].path.front() == lines[second].path.front()) continue;
            const double value = measure(summaries[first], summaries[second]);
            if (value > best.measure) best = {value, {lines[first].path, lines[second].path}};
        }
    }
    return best;
}

}  // namespace

/// The man that mates in each line is captured in the other.
ThemeFinding zilahi(SolvedProblem& solved) {
    return best_two_lines(solved, [](const LineSummary& one, const LineSummary& other) {
        return mating_men_captured(one, other) / 2.0;
    });
}

/// Two men change places as the one that checks, guards, blocks, pins, is pinned or is captured.
ThemeFinding exchange_of_functions(SolvedProblem& solved) {
    return best_two_lines(solved, [](const LineSummary& one, const LineSummary& other) {
        return exchange_functions(one, other) ? 1.0 : 0.0;
    });
}

/// Two lines have different moves with the same motives, move for move.
ThemeFinding matching_lines(SolvedProblem& solved) { return best_two_lines(solved, &match_of); }

}  // namespace dawson::themes
