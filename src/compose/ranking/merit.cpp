#include "compose/ranking/merit.hpp"

#include <algorithm>
#include <utility>

#include "analysis/duals.hpp"
#include "analysis/score/content_score.hpp"

namespace dawson {
namespace {

constexpr int needed_condition_points = 20;

/// Whether the problem has other solutions without its conditions.
bool needs_conditions(SolvedProblem& solved) try {
    Setting plain = solved.queries.setting();
    plain.conditions.clear();
    Outcome outcome;
    const std::vector<SolutionNode>& own = solved.solutions();
    const std::vector<SolutionNode> others =
        solved.queries.for_setting(plain).solutions(own.size() + 1, outcome);
    return !std::equal(own.begin(), own.end(), others.begin(), others.end(), arrive_alike);
} catch (const InputError&) {
    return true;
}

}  // namespace

Merit composed_merit(SolvedProblem& solved, const std::vector<ThemeUse>& themes, bool with_phases) {
    Merit merit = merit_of(solved, themes, with_phases);
    if (!solved.queries.setting().conditions.empty() && needs_conditions(solved))
        merit.items.push_back({"needs its condition", needed_condition_points});
    return merit;
}

int count_duals(SolvedProblem& solved) {
    if (!solved.queries.is_battle()) return 0;
    std::vector<std::vector<SolutionNode>> choices;
    for (const SolutionNode& key : solved.play()) {
        for (Dual& dual : duals_of(key)) {
            const auto is_same = [&](const std::vector<SolutionNode>& known) {
                return std::equal(known.begin(), known.end(), dual.continuations.begin(),
                                  dual.continuations.end(), arrive_alike);
            };
            if (std::none_of(choices.begin(), choices.end(), is_same))
                choices.push_back(std::move(dual.continuations));
        }
    }
    return static_cast<int>(choices.size());
}

}  // namespace dawson
