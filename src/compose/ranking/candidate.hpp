#pragma once

#include <vector>

#include "compose/ranking/play_comparison.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

/// A sound setting under examination. Its questions throw `Stopped`, like the tester's.
class Candidate {
public:
    /// The tester must outlive the candidate.
    Candidate(Tester& tester, const Setting& setting);
    Candidate(const Candidate&) = delete;
    Candidate& operator=(const Candidate&) = delete;

    SolvedProblem& solved() { return solved_; }

    /// How near the play comes to showing all the themes, from 0 to 1.
    double closeness(const std::vector<ThemeUse>& wishes);

    /// With the themes and the merit of its solutions.
    Composition quick_appraisal();

    /// The same with what takes longer: the set play, the tries, and whether each man is needed.
    Composition full_appraisal();

    /// Whether the problem without this man of the diagram is still sound, with the same key and
    /// variations and no more duals.
    bool can_spare(std::size_t man);

private:
    Composition appraisal(bool with_phases);

    Tester& tester_;
    ProblemQueries queries_;
    SolvedProblem solved_;
};

/// Orders by losses, then by the number of changes, then by merit; equals keep their order.
void sort_by_rank(std::vector<Composition>& compositions);

/// Keeps the best `count`, or all for 0, and gives the first few of those their full appraisal.
void choose_best(std::vector<Composition>& compositions, std::size_t count, const Means& means);

}  // namespace dawson
