#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compose/ranking/play_comparison.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// How near the play comes to showing all the themes, from 0 to 1.
double closeness_to(const std::vector<ThemeUse>& wanted, SolvedProblem& solved);

/// A solvable setting whose play is being examined. Each of its functions may throw `Stopped`.
class Candidate {
public:
    /// Lists the solutions, up to a limit. The tester must outlive the candidate.
    Candidate(Tester& tester, const Setting& setting,
              std::uint64_t most_solutions = Solver::no_limit);
    Candidate(const Candidate&) = delete;
    Candidate& operator=(const Candidate&) = delete;

    SolvedProblem& solved() { return solved_; }
    Tester& tester() { return tester_; }

    /// See `closeness_to`.
    double closeness(const std::vector<ThemeUse>& wanted);

    /// The problem with the themes and the merit of its solutions, and if asked of its other
    /// phases.
    Composition evaluation(bool with_phases = false);

    /// The same with what takes longer: the set play, the tries, and whether each man is needed.
    Composition full_evaluation(const std::vector<PlayLine>& play = {});

    /// Whether the problem without this man of the diagram is still sound, with the same key,
    /// variations and themes, these lines of play, and no more duals.
    bool can_spare(std::size_t man, const std::vector<PlayLine>& play = {});

private:
    bool has_more_content_than(Candidate& lighter);

    Tester& tester_;
    ProblemQueries queries_;
    SolvedProblem solved_;
};

/// Adds what a twin gains and loses against its original.
void add_twin_merit(const Merit& merit, Composition& twin);

/// Gives the first few problems their full evaluation and sorts those again. If it is stopped, it
/// changes nothing.
void evaluate_best(std::vector<Composition>& compositions, const ComposeContext& context);

}  // namespace dawson
