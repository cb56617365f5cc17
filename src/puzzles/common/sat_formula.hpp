#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "puzzles/common/work_budget.hpp"

namespace CaDiCaL {
class Solver;
}

namespace dawson {

/// A Boolean formula for the SAT solver CaDiCaL. A literal is a variable's number, negated by its
/// sign.
class SatFormula {
public:
    SatFormula();
    ~SatFormula();

    int add_variable();
    std::vector<int> add_variables(std::size_t count);
    /// One of the literals must hold.
    void add_clause(const std::vector<int>& literals);
    void require_exactly_one(const std::vector<int>& literals);
    /// New variables, of which the one with index k holds exactly if more than k literals do.
    std::vector<int> add_counter(std::span<const int> literals);

    /// Whether it can be satisfied together with the assumptions; nothing if the budget ran out.
    std::optional<bool> solve(const std::vector<int>& assumptions, WorkBudget& budget);
    /// Only valid after `solve` has returned true, and before the next clause is added.
    [[nodiscard]] bool holds(int literal) const;

private:
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variables_ = 0;
};

}  // namespace dawson
