#include "puzzles/common/sat_formula.hpp"

#include <algorithm>
#include <cadical.hpp>

namespace dawson {
namespace {

/// CaDiCaL polls this at fixed points of its search, so the number of calls measures its work.
class BudgetTerminator final : public CaDiCaL::Terminator {
public:
    BudgetTerminator(WorkBudget& budget, std::int64_t steps_per_call)
        : budget_(budget), steps_per_call_(steps_per_call) {}
    bool terminate() override { return !budget_.spend(steps_per_call_); }

private:
    WorkBudget& budget_;
    std::int64_t steps_per_call_;
};

}  // namespace

SatFormula::SatFormula() : solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
}

SatFormula::~SatFormula() = default;

int SatFormula::add_variable() { return ++variables_; }

std::vector<int> SatFormula::add_variables(std::size_t count) {
    std::vector<int> variables(count);
    for (int& variable : variables) variable = add_variable();
    return variables;
}

void SatFormula::add_clause(const std::vector<int>& literals) {
    for (const int literal : literals) solver_->add(literal);
    solver_->add(0);
}

void SatFormula::require_exactly_one(const std::vector<int>& literals) {
    add_clause(literals);
    int earlier = add_variable();  // Holds if an earlier literal does.
    for (const int literal : literals) {
        const int so_far = add_variable();
        add_clause({-earlier, -literal});
        add_clause({-earlier, so_far});
        add_clause({-literal, so_far});
        earlier = so_far;
    }
}

// The totalizer of Bailleux and Boufkhad: counts each half, and adds the two counts in unary.
std::vector<int> SatFormula::add_counter(std::span<const int> literals) {
    if (literals.size() <= 1) return {literals.begin(), literals.end()};
    const std::vector<int> left = add_counter(literals.first(literals.size() / 2));
    const std::vector<int> right = add_counter(literals.subspan(literals.size() / 2));
    std::vector<int> sum = add_variables(literals.size());
    for (std::size_t a = 0; a <= left.size(); ++a) {
        for (std::size_t b = 0; b <= right.size(); ++b) {
            if (a + b > 0) {
                if (a > 0) solver_->add(-left[a - 1]);
                if (b > 0) solver_->add(-right[b - 1]);
                add_clause({sum[a + b - 1]});
            }
            if (a + b == sum.size()) continue;
            if (a < left.size()) solver_->add(left[a]);
            if (b < right.size()) solver_->add(right[b]);
            add_clause({-sum[a + b]});
        }
    }
    return sum;
}

std::optional<bool> SatFormula::solve(const std::vector<int>& assumptions, WorkBudget& budget) {
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    if (!budget.spend(100 * std::int64_t{variables_})) return std::nullopt;
    solver_->reserve(variables_);
    for (const int literal : assumptions) solver_->assume(literal);
    BudgetTerminator terminator(budget, 200'000);
    solver_->connect_terminator(&terminator);
    const int status = solver_->solve();
    solver_->disconnect_terminator();
    if (status != satisfiable && status != unsatisfiable) return std::nullopt;
    return status == satisfiable;
}

bool SatFormula::holds(int literal) const { return solver_->val(literal) > 0; }

}  // namespace dawson
