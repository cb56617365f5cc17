// Themes of promotion. They count only promotions that the play needs.

#include <algorithm>
#include <set>

#include "analysis/duals.hpp"
#include "analysis/themes/measures.hpp"
#include "solution/tree_queries.hpp"

namespace dawson::themes {
namespace {

Kind promoted_in(const SolutionNode& node) {
    return node.turn.empty() ? Kind::none : promotion_of(node.turn.back());
}

/// A threat to promote one way may as well be a threat to promote another; and a defender has
/// every promotion, so one counts only if it draws an answer of its own.
bool is_needed(const PlayPath& path) {
    const SolutionNode& node = *path.back();
    if (node.role != TurnRole::defence && node.role != TurnRole::threat) return true;
    const PlayPath answers = continuations_of(node);
    if (path.size() < 2 || (node.role == TurnRole::defence && answers.size() != 1)) return false;
    const std::vector<SolutionNode>& others = path[path.size() - 2]->next;
    return std::none_of(others.begin(), others.end(), [&](const SolutionNode& other) {
        if (&other == &node || other.role != node.role || promoted_in(other) == Kind::none ||
            other.turn.back().to != node.turn.back().to) {
            return false;
        }
        if (node.role == TurnRole::threat) return promoted_in(other) == Kind::queen;
        return std::any_of(other.next.begin(), other.next.end(), [&](const SolutionNode& answer) {
            return arrive_alike(answer, *answers.front());
        });
    });
}

std::set<Kind> needed_promotions(SolvedProblem& solved) {
    std::set<Kind> kinds;
    solved.any_path([&](const PlayPath& path) {
        const Kind kind = promoted_in(*path.back());
        // The forced last turn of self play comes with every promotion that mates.
        const bool is_one_of_many = path.size() > 1 && path.back()->next.empty() &&
                                    path.back()->side != path[path.size() - 2]->side &&
                                    path[path.size() - 2]->role != TurnRole::defence &&
                                    path[path.size() - 2]->next.size() > 1;
        if (kind != Kind::none && !is_one_of_many && is_needed(path)) kinds.insert(kind);
        return false;
    });
    return kinds;
}

}  // namespace

/// A promotion to anything but a queen.
double underpromotion(SolvedProblem& solved) {
    std::set<Kind> kinds = needed_promotions(solved);
    const bool has_queen = kinds.erase(Kind::queen) > 0;
    return !kinds.empty() ? 1 : has_queen ? 0.3 : 0;
}

/// Promotions to queen, rook, bishop and knight.
double allumwandlung(SolvedProblem& solved) {
    const std::set<Kind> kinds = needed_promotions(solved);
    double part = 0;
    for (const Kind kind : {Kind::queen, Kind::rook, Kind::bishop, Kind::knight}) {
        part += kinds.contains(kind) ? 0.25 : 0;
    }
    return part;
}

}  // namespace dawson::themes
