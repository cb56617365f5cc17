#include "analysis/duals.hpp"

#include <algorithm>

#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

bool is_minor_dual(const SolutionNode& queen, const SolutionNode& other) {
    if (!queen.next.empty() || !other.next.empty() || !queen.reaches_goal() ||
        !other.reaches_goal())
        return false;
    if (queen.turn.empty() || queen.turn.size() != other.turn.size()) return false;
    const PlayedMove& one = queen.turn.back();
    const PlayedMove& two = other.turn.back();
    const Kind lesser = promotion_of(two);
    return promotion_of(one) == Kind::queen && (lesser == Kind::rook || lesser == Kind::bishop) &&
           one.from == two.from && one.to == two.to &&
           std::equal(queen.turn.begin(), queen.turn.end() - 1, other.turn.begin());
}

bool is_minor_line(const SolutionNode& queen, const SolutionNode& other) {
    if (queen.next.size() != 1 || other.next.size() != 1) return is_minor_dual(queen, other);
    return queen.turn == other.turn && is_minor_line(queen.next[0], other.next[0]);
}

class DualFinder {
public:
    explicit DualFinder(const SolutionNode& key) : full_length_(last_ply(key)) { visit(key); }

    std::vector<Dual> duals;

private:
    void visit(const SolutionNode& node) {
        if (node.next.empty() || last_ply(node) < full_length_) return;
        path_.push_back(&node);
        const std::vector<const SolutionNode*> choices = continuations_of(node);
        if (choices.size() > 1) {
            Dual& dual = duals.emplace_back();
            for (const SolutionNode* turn : path_) dual.variation.push_back(without_play(*turn));
            for (const SolutionNode* turn : choices)
                dual.continuations.push_back(without_play(*turn));
        } else {
            for (const SolutionNode& next : node.next) visit(next);
        }
        path_.pop_back();
    }

    int full_length_;
    std::vector<const SolutionNode*> path_;
};

}  // namespace

std::vector<Dual> duals_of(const SolutionNode& key) { return DualFinder(key).duals; }

std::vector<Dual> duals_along(const SolutionNode& key) {
    std::vector<Dual> duals;
    std::vector<SolutionNode> line;
    for (const SolutionNode* node = &key; !node->next.empty(); node = node->next.data()) {
        if (node->role != TurnRole::given) line.push_back(without_play(*node));
        const std::vector<const SolutionNode*> choices = continuations_of(*node);
        if (choices.size() < 2) continue;
        Dual& dual = duals.emplace_back(Dual{line, {}});
        for (const SolutionNode* turn : choices) dual.continuations.push_back(without_play(*turn));
    }
    return duals;
}

std::vector<const SolutionNode*> continuations_of(const SolutionNode& defence) {
    // In reflex play, the turns that follow an attack are the other side's forced mates.
    if (defence.role != TurnRole::defence) return {};
    std::vector<const SolutionNode*> choices = children_in_role(defence, TurnRole::continuation);
    std::erase_if(choices, [&](const SolutionNode* choice) {
        return std::any_of(
            defence.next.begin(), defence.next.end(),
            [&](const SolutionNode& other) { return is_minor_dual(other, *choice); });
    });
    return choices;
}

bool MinorDualFilter::repeats_queen_line(const SolutionNode& line) {
    if (queen_line_ && is_minor_line(*queen_line_, line)) return true;
    const PlayedTurn& last = main_line_of(line).back()->turn;
    if (!last.empty() && promotion_of(last.back()) == Kind::queen) queen_line_ = line;
    return false;
}

}  // namespace dawson
