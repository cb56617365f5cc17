#include "analysis/score/content_report.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "analysis/score/content_score.hpp"

namespace dawson {
namespace {

constexpr std::size_t most_cited_lines = 20;

CitedLine copy_of(const PlayPath& path) {
    CitedLine turns;
    for (const SolutionNode* node : path) turns.push_back(without_play(*node));
    return turns;
}

std::vector<AnnotatedLine> annotated_lines(SolvedProblem& solved) {
    std::vector<AnnotatedLine> lines;
    std::vector<std::pair<std::vector<TurnId>, std::vector<Motives>>> known;
    for (const ForcedLine& line : solved.forced_lines()) {
        if (lines.size() == most_cited_lines) break;
        std::pair<std::vector<TurnId>, std::vector<Motives>> content{{}, line.motives};
        for (std::size_t index = 0; index < line.path.size(); ++index) {
            if (line.path[index]->role != TurnRole::defence)
                content.first.push_back(id_of(line.path, index));
        }
        if (std::ranges::find(known, content) != known.end()) continue;
        known.push_back(std::move(content));
        lines.push_back({copy_of(line.path), line.motives});
    }
    return lines;
}

}  // namespace

ContentReport content_of(SolvedProblem& solved) {
    ContentReport report;
    const std::vector<ThemeUse> shown = themes_of(solved);
    std::set<const SolutionNode*> cited_first_turns;
    for (const ThemeUse& use : shown) {
        const ThemeFinding found = use.theme->find(solved);
        CitedTheme& cited = report.themes.emplace_back(CitedTheme{use.text()});
        for (const PlayPath& path : found.lines) {
            if (cited.lines.size() == most_cited_lines) break;
            cited.lines.push_back(copy_of(path));
            cited_first_turns.insert(path.front());
        }
    }
    report.phases = phase_table_of(solved, cited_first_turns);
    report.lines = annotated_lines(solved);
    report.merit = merit_of(solved, shown, true);
    return report;
}

}  // namespace dawson
