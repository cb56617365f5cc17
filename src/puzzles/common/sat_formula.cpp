#include "puzzles/common/sat_formula.hpp"

#include <algorithm>
#include <cadical.hpp>

namespace dawson {
namespace {

/// CaDiCaL asks at fixed points of its search, so the number of questions measures its work.
class Meter final : public CaDiCaL::Terminator {
public:
    Meter(Budget& budget, std::int64_t price) : budget_(budget), price_(price) {}
    bool terminate() override { return !budget_.spend(price_); }

private:
    Budget& budget_;
    std::int64_t price_;
};

}  // namespace

Formula::Formula() : solver_(std::make_unique<CaDiCaL::Solver>()) { solver_->set("quiet", 1); }

Formula::~Formula() = default;

int Formula::add_variable() { return ++variables_; }

std::vector<int> Formula::add_variables(std::size_t count) {
    std::vector<int> variables(count);
    for (int& variable : variables) variable = add_variable();
    return variables;
}

void Formula::add_clause(const std::vector<int>& literals) {
    for (const int literal : literals) solver_->add(literal);
    solver_->add(0);
}

void Formula::require_exactly_one(const std::vector<int>& literals) {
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
std::vector<int> Formula::add_counter(std::span<const int> literals) {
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

std::optional<bool> Formula::solve(const std::vector<int>& assumptions, Budget& budget) {
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    if (!budget.spend(100 * std::int64_t{variables_})) return std::nullopt;
    solver_->reserve(variables_);
    for (const int literal : assumptions) solver_->assume(literal);
    Meter meter(budget, 200'000);
    solver_->connect_terminator(&meter);
    const int status = solver_->solve();
    solver_->disconnect_terminator();
    if (status != satisfiable && status != unsatisfiable) return std::nullopt;
    return status == satisfiable;
}

bool Formula::holds(int literal) const { return solver_->val(literal) > 0; }

}  // namespace dawson
