#include "analysis/themes/findings.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace dawson::themes {

ThemeFinding shown_by(std::vector<PlayPath> lines) { return {1, std::move(lines)}; }

ThemeFinding at_least(std::size_t count, std::vector<PlayPath> lines) {
    const double share = static_cast<double>(lines.size()) / static_cast<double>(count);
    return {std::min(share, 1.0), std::move(lines)};
}

void keep_better(ThemeFinding& best, ThemeFinding other) {
    if (std::pair(other.measure, other.lines.size()) > std::pair(best.measure, best.lines.size()))
        best = std::move(other);
}

ThemeFinding first_path(SolvedProblem& solved, FunctionRef<bool(const PlayPath&)> test) {
    ThemeFinding found;
    solved.any_path([&](const PlayPath& path) {
        if (test(path)) found = shown_by({path});
        return found.measure > 0;
    });
    return found;
}

ThemeFinding first_key(const std::vector<SolutionNode>& keys,
                       FunctionRef<bool(const SolutionNode&)> test) {
    for (const SolutionNode& key : keys) {
        if (!key.turn.empty() && test(key)) return shown_by({PlayPath{&key}});
    }
    return {};
}

ThemeFinding in_solution(SolvedProblem& solved,
                         FunctionRef<ThemeFinding(const BattlePhase&)> rule) {
    ThemeFinding best;
    for (const BattlePhase& phase : solved.actual_phases()) {
        keep_better(best, rule(phase));
        if (best.measure == 1) break;
    }
    return best;
}

std::vector<PlayPath> lines_where(SolvedProblem& solved,
                                  FunctionRef<bool(const ForcedLine&)> test) {
    std::set<TurnId> known;
    std::vector<PlayPath> lines;
    for (const ForcedLine& line : solved.forced_lines()) {
        const TurnId last = id_of(line.path, line.path.size() - 1);
        if (known.contains(last) || !test(line)) continue;
        known.insert(last);
        lines.push_back(line.path);
    }
    return lines;
}

}  // namespace dawson::themes
