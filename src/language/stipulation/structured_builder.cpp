#include "language/stipulation/structured_builder.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "language/keywords/command_keywords.hpp"
#include "text/input_limits.hpp"

namespace dawson {

void StructuredBuilder::set_first_side(const Token& word) {
    const std::string typed = fold_keyword(word.text);
    for (const Side side : both_sides) {
        const std::string name = fold_keyword(spelling(colour_of(side), language_));
        if (typed.empty() || !name.starts_with(typed)) continue;
        stipulation_.first_side = side;
        return;
    }
    if (has_board()) throw InputError("expected the side that starts", word.place);
}

void StructuredBuilder::open_operand(const Token& start) {
    if (++depth_ > max_stipulation_depth || stipulation_.graph.size() > max_stipulation_nodes) {
        throw InputError("it has too many parts", start.place);
    }
}

NodeId StructuredBuilder::pop_operand() {
    const NodeId node = operands_.back();
    operands_.pop_back();
    return node;
}

void StructuredBuilder::combine(NodeType type) {
    const NodeId right = pop_operand();
    operands_.back() = graph_.logic(type, operands_.back(), right);
}

void StructuredBuilder::refuse_branch(const char* cause) const {
    throw InputError(cause, branches_.back().length_place);
}

void StructuredBuilder::add_length(const Token& digits) {
    branch().least = std::exchange(branch().most, move_count(digits, 2 * max_moves));
}

void StructuredBuilder::check_length(const Token& length) {
    branches_.back().length_place = length.place;
    if (branch().most == 0) refuse_branch("a branch needs at least one move");
    if (branch().least > branch().most) refuse_branch("the least length exceeds the greatest");
}

void StructuredBuilder::add_end() {
    branch().steps[branches_.back().step_count - 1].ends.push_back(pop_operand());
}

// A constraint is written after one step, and binds the next.
void StructuredBuilder::add_constraint() {
    NodeId& constraint = branch().steps[branches_.back().step_count % 2].constraint;
    const NodeId added = pop_operand();
    constraint =
        constraint == no_node ? added : graph_.logic(NodeType::conjunction, constraint, added);
}

void StructuredBuilder::make_series() {
    Branch& series = branch();
    if (series.most > max_moves) refuse_branch("the series is too long");
    auto& [move, idle] = series.steps;
    idle.type = StepType::idle;
    series.most = 2 * series.most - 1;
    series.least = std::max(0, 2 * series.least - 1);
    if (idle.constraint == no_node) return;
    const std::vector<Node>& nodes = stipulation_.graph;
    if (nodes[leftmost(nodes, idle.constraint)].type != NodeType::goal) {
        // Further play is judged when the side of the series is to move.
        std::swap(move.constraint, idle.constraint);
        return;
    }
    // A goal judges the move that it follows, the last one too. Negated twice, it adds no sign to
    // the solution.
    const NodeId unsigned_goal = graph_.negation(graph_.negation(idle.constraint));
    for (NodeId& end : move.ends) end = graph_.logic(NodeType::conjunction, end, unsigned_goal);
}

void StructuredBuilder::close_branch() {
    if (branch().steps[0].ends.empty() && branch().steps[1].ends.empty()) {
        refuse_branch("the branch leads to no goal");
    }
    operands_.push_back(graph_.branch(std::move(branch())));
    branches_.pop_back();
}

// The form and the length are those of the leftmost branch.
void StructuredBuilder::describe_play(const Token& play) {
    Stipulation& whole = stipulation_;
    const Branch& first = whole.graph[leftmost(whole.graph, whole.root())].branch;
    const bool series = first.steps[1].type == StepType::idle || first.steps[1].parries;
    whole.structured = true;
    whole.form = series ? PlayForm::series : first.is_battle() ? PlayForm::battle : PlayForm::help;
    whole.ending = whole.form == PlayForm::help ? Ending::help : Ending::direct;
    whole.moves = (first.most + 1) / 2;
    whole.exact = first.least == first.most;
    whole.goal = whole.graph.front().goal;
    if (whole.moves == 0) throw InputError("it must start with a branch of play", play.place);
}

}  // namespace dawson
