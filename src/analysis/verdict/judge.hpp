#pragma once

#include <vector>

#include "analysis/problem_queries.hpp"
#include "analysis/verdict/judgement.hpp"
#include "notation/move_matcher.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// The duals of longer problems take long to list, so that must be asked for.
inline constexpr int most_moves_with_duals = 4;

/// What a verdict demands, and how much evidence it brings.
struct VerdictCriteria {
    int solutions = 1;    ///< Unless the intention gives a number.
    bool strict = false;  ///< A dual is a flaw.
    bool all = false;     ///< Go on after the first cook.
    bool themes = false;
    MoveNotation spelling;
};

/// One judgement, or two for a duplex. Throws `InputError` for a setting that cannot be solved,
/// and for an intended move that is ambiguous.
std::vector<Judgement> judge(SolverCache& solver_cache, const Setting& setting,
                             const Intention& intention, const VerdictCriteria& criteria,
                             const SearchLimits& limits = {});

}  // namespace dawson
