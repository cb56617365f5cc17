#include "analysis/short_solution/thematic_tries.hpp"

#include <algorithm>
#include <utility>

#include "analysis/duals.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

/// In another phase the same move may capture, or not.
bool is_same_travel(const SolutionNode& one, const SolutionNode& other) {
    return std::ranges::equal(one.turn, other.turn, [](const PlayedMove& a, const PlayedMove& b) {
        return a.from == b.from && a.to == b.to && promotion_of(a) == promotion_of(b);
    });
}

/// An answer stays the same if its man sets out from another square.
bool has_same_arrival(const SolutionNode& one, const SolutionNode& other) {
    return std::ranges::equal(one.turn, other.turn, [](const PlayedMove& a, const PlayedMove& b) {
        return a.man.kind() == b.man.kind() && a.to == b.to && promotion_of(a) == promotion_of(b);
    });
}

const SolutionNode* defence_like(const SolutionNode& key, const SolutionNode& turn) {
    const auto found = std::ranges::find_if(key.next, [&](const SolutionNode& next) {
        return next.role == TurnRole::defence && is_same_travel(next, turn);
    });
    return found == key.next.end() ? nullptr : &*found;
}

/// Whether the defence has one answer, and another one after the key.
bool is_changed(const SolutionNode& defence, const SolutionNode& key) {
    const SolutionNode* actual = defence_like(key, defence);
    const std::vector<const SolutionNode*> answers = continuations_of(defence);
    return actual != nullptr && answers.size() == 1 &&
           std::ranges::none_of(actual->next, [&](const SolutionNode& answer) {
               return has_same_arrival(answer, *answers.front());
           });
}

/// Whether the turn is the threat after `first`, or the only answer to one of its defences.
bool is_second_move_of(const SolutionNode& first, const SolutionNode& turn) {
    return std::ranges::any_of(first.next, [&](const SolutionNode& next) {
        if (next.role == TurnRole::threat) return is_same_travel(next, turn);
        const std::vector<const SolutionNode*> answers = continuations_of(next);
        return answers.size() == 1 && is_same_travel(*answers.front(), turn);
    });
}

int relation_to_key(const SolutionNode& attempt, const SolutionNode& key) {
    if (attempt.turn.empty() || key.turn.empty()) return 0;
    const PlayedMove& move = attempt.turn.front();
    int changes = 0;
    int score = 0;
    for (const SolutionNode& next : attempt.next) {
        if (next.role == TurnRole::defence && is_changed(next, key)) ++changes;
        if (next.role == TurnRole::refutation && defence_like(key, next) != nullptr) score = 1;
    }
    score += 2 * std::min(changes, 3);
    if (move.from == key.turn.front().from || move.to == key.turn.front().to) score += 2;
    if (is_second_move_of(key, attempt) || is_second_move_of(attempt, key)) score += 2;
    if (attempt.gives_check && !key.gives_check) score -= 4;
    if (move.captures() && move.victim.kind() != Kind::pawn) score -= 3;
    if (children_in_role(attempt, TurnRole::threat).size() > 1) --score;
    return score;
}

bool has_same_refutations(const SolutionNode& one, const SolutionNode& other) {
    return std::ranges::equal(
        children_in_role(one, TurnRole::refutation), children_in_role(other, TurnRole::refutation),
        [](const SolutionNode* a, const SolutionNode* b) { return is_same_travel(*a, *b); });
}

}  // namespace

std::vector<SolutionNode> thematic_tries(const std::vector<SolutionNode>& tries,
                                         const std::vector<SolutionNode>& keys, std::size_t most) {
    constexpr int least_score = 2;
    std::vector<std::pair<int, const SolutionNode*>> ranked;
    for (const SolutionNode& attempt : tries) {
        // Without a solution, any try may show what went wrong.
        int score = keys.empty() ? least_score : 0;
        for (const SolutionNode& key : keys) score = std::max(score, relation_to_key(attempt, key));
        if (score >= least_score) ranked.emplace_back(-score, &attempt);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<const SolutionNode*> best;
    for (const auto& entry : ranked) {
        const auto is_alike = [&](const SolutionNode* known) {
            return has_same_refutations(*known, *entry.second);
        };
        if (best.size() < most && std::ranges::none_of(best, is_alike))
            best.push_back(entry.second);
    }
    std::vector<SolutionNode> chosen;
    for (const SolutionNode& attempt : tries) {
        if (std::ranges::count(best, &attempt) > 0) chosen.push_back(attempt);
    }
    return chosen;
}

void keep_changed_play(SolutionNode& attempt, const std::vector<SolutionNode>& keys) {
    std::erase_if(attempt.next, [&](const SolutionNode& next) {
        const auto changes = [&](const SolutionNode& key) { return is_changed(next, key); };
        return next.role == TurnRole::defence && std::ranges::none_of(keys, changes);
    });
}

}  // namespace dawson
