#pragma once

#include <cstdint>
#include <vector>

#include "analysis/problem_queries.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// Two in a duplex, and else one.
int side_count(const Setting& setting);

/// The play of one side of a twin that belongs in print: the solutions with their full-length
/// variations, and the set play and tries if the problem speaks of them.
class SidePlay {
public:
    /// All but the side must outlive this. Each question may throw what the solver throws.
    SidePlay(SolverCache& solver_cache, const Twin& twin, int side, const SearchLimits& limits);

    [[nodiscard]] const ProblemQueries& queries() const { return queries_; }

    /// Visits at most so many keys with their variations, or lines. Post-key play is visited even
    /// if it is refuted.
    void for_each_solution(std::uint64_t most, ProblemQueries::Visit visit);
    std::vector<SolutionNode> set_play();
    std::vector<SolutionNode> tries();

    /// Of the search for solutions, with the nodes and the stops of all searches.
    [[nodiscard]] Outcome outcome() const;

private:
    const Twin& twin_;
    ProblemQueries queries_;
    Outcome outcome_;
};

/// Adds the outcome of one search to that of others.
void add_outcome(Outcome& total, const Outcome& part);

}  // namespace dawson
