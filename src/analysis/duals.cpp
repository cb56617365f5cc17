#include "analysis/duals.hpp"

#include <algorithm>

#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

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

}  // namespace dawson
