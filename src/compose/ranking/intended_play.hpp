#pragma once

#include <vector>

#include "compose/model/compose_spec.hpp"
#include "compose/ranking/candidate_play.hpp"

// Tests of a candidate against what its matrix has after `Intended`. Each may throw `Stopped`.

namespace dawson {

/// The part of the intended keys that are among the candidate's solutions, from 0 to 1.
double part_of_intended_keys(const PreparedSpec& prepared, Candidate& candidate);

/// Whether a sound candidate has the intended keys, tries and branching, as `check` judges them.
bool keeps_intention(const PreparedSpec& prepared, Candidate& candidate);

/// The intended tries as they are played in a problem that keeps the intention.
std::vector<SolutionNode> intended_tries(const PreparedSpec& prepared, const Setting& setting,
                                         Tester& tester);

}  // namespace dawson
