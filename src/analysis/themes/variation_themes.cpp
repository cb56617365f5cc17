// Themes that compare variations.

#include <algorithm>

#include "analysis/duals.hpp"
#include "analysis/themes/theme_measures.hpp"

namespace dawson::themes {
namespace {

bool is_same_defence(const SolutionNode& one, const SolutionNode& other) {
    return one.role == TurnRole::defence && other.role == TurnRole::defence && !one.turn.empty() &&
           arrive_alike(one, other) && one.turn.front().from == other.turn.front().from;
}

/// Whether some defence has one answer in each list, and they differ.
bool has_change(const std::vector<SolutionNode>& before, const std::vector<SolutionNode>& now) {
    return std::any_of(before.begin(), before.end(), [&](const SolutionNode& old) {
        const auto found = std::find_if(now.begin(), now.end(), [&](const SolutionNode& defence) {
            return is_same_defence(old, defence);
        });
        if (found == now.end()) return false;
        const PlayPath old_answers = continuations_of(old);
        const PlayPath answers = continuations_of(*found);
        return old_answers.size() == 1 && answers.size() == 1 &&
               !arrive_alike(*old_answers.front(), *answers.front());
    });
}

}  // namespace

/// A defence has another answer after the key than in the set play or after a try.
double changed_mates(SolvedProblem& solved) {
    if (!solved.queries.is_battle()) return 0;
    const std::vector<SolutionNode>& keys = solved.play();
    return measure_of(std::any_of(keys.begin(), keys.end(), [&](const SolutionNode& key) {
        if (key.next.empty()) return false;
        if (has_change(solved.set_play(), key.next)) return true;
        return std::any_of(
            solved.tries().begin(), solved.tries().end(),
            [&](const SolutionNode& attempt) { return has_change(attempt.next, key.next); });
    }));
}

/// How many different answers the key's defences force, at full length and without a dual.
double variations(SolvedProblem& solved) {
    std::size_t most = 0;
    for (const SolutionNode& key : solved.play()) {
        PlayPath answers;
        for (const SolutionNode& defence : key.next) {
            const PlayPath choices = continuations_of(defence);
            if (choices.size() != 1) continue;
            const auto is_known = [&](const SolutionNode* known) {
                return arrive_alike(*known, *choices[0]);
            };
            if (std::none_of(answers.begin(), answers.end(), is_known))
                answers.push_back(choices[0]);
        }
        most = std::max(most, answers.size());
    }
    return static_cast<double>(most);
}

}  // namespace dawson::themes
