#include "search/dispatch/branch_patterns.hpp"

namespace dawson {
namespace {

bool changes_play(const SearchSpec& spec) { return spec.null_moves || spec.final_goal; }

/// The goal, if the node is one step of this type that must reach it.
std::optional<Goal> goal_in_one(const SearchSpec& spec, NodeId id, StepType type) {
    if (id == no_node || spec.graph[id].type != NodeType::branch) return std::nullopt;
    const Branch& branch = spec.branch(id);
    const Step& step = branch.steps[0];
    if (branch.most != 1 || branch.other_side_starts || step.type != type ||
        step.constraint != no_node) {
        return std::nullopt;
    }
    const Goal* goal = plain_goal(spec, only_end(step));
    return goal != nullptr ? std::optional(*goal) : std::nullopt;
}

std::optional<AndOrSpec> as_reflex(const SearchSpec& spec, const Step& attack) {
    const std::optional<Goal> goal = goal_in_one(spec, only_end(attack), StepType::attack);
    if (!goal) return std::nullopt;
    if (attack.constraint == no_node) return AndOrSpec{AndOrSpec::Form::semi_reflex, *goal};
    const Node& constraint = spec.graph[attack.constraint];
    if (constraint.type != NodeType::negation ||
        goal_in_one(spec, constraint.operands[0], StepType::attack) != goal) {
        return std::nullopt;
    }
    return AndOrSpec{AndOrSpec::Form::reflex, *goal};
}

}  // namespace

std::optional<AndOrSpec> as_and_or_spec(const SearchSpec& spec, NodeId node) {
    const Branch& branch = spec.branch(node);
    if (changes_play(spec) || !branch.is_battle() || branch.steps[1].parries) return std::nullopt;
    const bool attack_first = branch.steps[0].type == StepType::attack;
    const Step& attack = branch.steps[attack_first ? 0 : 1];
    const Step& defence = branch.steps[attack_first ? 1 : 0];
    const Goal* own = plain_goal(spec, only_end(attack));
    if (own != nullptr && own->type == GoalType::win) return AndOrSpec{AndOrSpec::Form::win, {}};
    if (defence.constraint != no_node) return std::nullopt;
    if (own == nullptr && !attack.ends.empty()) {
        return defence.ends.empty() ? as_reflex(spec, attack) : std::nullopt;
    }
    if (attack.constraint != no_node) return std::nullopt;
    if (own != nullptr && defence.ends.empty()) return AndOrSpec{AndOrSpec::Form::direct, *own};
    const Goal* forced = plain_goal(spec, only_end(defence));
    if (forced != nullptr && own == nullptr) return AndOrSpec{AndOrSpec::Form::self, *forced};
    return std::nullopt;
}

std::optional<HelpSpec> as_help_spec(const SearchSpec& spec, NodeId node) {
    const auto& [first, second] = spec.branch(node).steps;
    if (changes_play(spec) || first.type != StepType::help || second.parries ||
        first.constraint != no_node || second.constraint != no_node ||
        first.ends.size() + second.ends.size() != 1) {
        return std::nullopt;
    }
    const bool series = second.type == StepType::idle;
    const NodeId end = only_end(first.ends.empty() ? second : first);
    if (spec.branch(end).ends_play) return std::nullopt;
    // The help search may count lines that pass their end. A shorter line then exists, so the
    // branch still holds if any length will do. At the root, the solver checks each line anyway.
    const bool is_root = node + 1 == spec.graph.size();
    if (spec.cuts_short(first, end) && spec.branch(node).least > 1 && !is_root) {
        return std::nullopt;
    }
    if (const Goal* goal = plain_goal(spec, end)) {
        return HelpSpec{series, HelpSpec::End::goal, *goal};
    }
    if (const auto goal = goal_in_one(spec, end, StepType::help)) {
        return HelpSpec{series, HelpSpec::End::helped, *goal};
    }
    if (const auto goal = goal_in_one(spec, end, StepType::defence)) {
        return HelpSpec{series, HelpSpec::End::forced, *goal};
    }
    return std::nullopt;
}

}  // namespace dawson
