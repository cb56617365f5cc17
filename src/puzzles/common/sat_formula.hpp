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

/// A formula for CaDiCaL. A literal is a variable's number, negated by its sign.
class Formula {
public:
    Formula();
    ~Formula();

    int add_variable();
    std::vector<int> add_variables(std::size_t count);
    /// One of the literals must hold.
    void add_clause(const std::vector<int>& literals);
    void require_exactly_one(const std::vector<int>& literals);
    /// New variables, of which the one with index k holds exactly if more than k literals do.
    std::vector<int> add_counter(std::span<const int> literals);

    /// Whether it can be satisfied together with the assumptions; nothing if the budget ran out.
    std::optional<bool> solve(const std::vector<int>& assumptions, Budget& budget);
    /// After `solve` has said true, and before the next clause.
    [[nodiscard]] bool holds(int literal) const;

private:
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variables_ = 0;
};

}  // namespace dawson
