#pragma once

#include <cstddef>
#include <vector>

#include "core/keyword.hpp"
#include "language/stipulation/goal_builder.hpp"
#include "problem/graph_builder.hpp"

namespace dawson {

/// Builds a stipulation that spells out its graph: `white 3a[1a[#]d]d{!1a[#]d}`. It works like a
/// stack machine: each complete operand leaves its node on a stack, for the operator or the branch
/// around it to take.
class StructuredBuilder : public GoalBuilder {
public:
    StructuredBuilder(const Board* board, Language language)
        : GoalBuilder(board), language_(language) {}

    void set_first_side(const Token& word);

    void open_operand(const Token& start);
    void close_operand() { --depth_; }
    void push_goal() { operands_.push_back(graph_.goal(last_goal_)); }
    void negate() { operands_.back() = graph_.negation(operands_.back()); }
    void combine(NodeType type);

    void open_branch() { branches_.emplace_back(); }
    void set_flag(bool Branch::*flag) { branch().*flag = true; }
    /// A second length makes the first the least.
    void add_length(const Token& digits);
    void check_length(const Token& length);
    void add_step(StepType type) { branch().steps[branches_.back().step_count++].type = type; }
    void set_parries() { branch().steps[1].parries = true; }
    void add_end();
    void add_constraint();
    void make_series();
    void close_branch();

    void describe_play(const Token& play);
    /// All but the text.
    [[nodiscard]] const Stipulation& result() const { return stipulation_; }

private:
    struct OpenBranch {
        Branch branch;
        std::size_t step_count = 0;
        SourcePlace length_place;
    };

    Branch& branch() { return branches_.back().branch; }
    NodeId pop_operand();
    [[noreturn]] void refuse_branch(const char* cause) const;

    Language language_;
    GraphBuilder graph_{stipulation_.graph};
    std::vector<NodeId> operands_;
    std::vector<OpenBranch> branches_;
    int depth_ = 0;
};

}  // namespace dawson
