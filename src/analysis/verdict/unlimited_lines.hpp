#pragma once

#include "analysis/problem_queries.hpp"
#include "analysis/verdict/verdict_builder.hpp"

namespace dawson {

/// A study, or a tsume of any length, has no length at which `check_lines` could search its lines.
/// This solves each position along them anew, and adds the moves that fail to a judgement that
/// has found no worse flaw.
void judge_unlimited_lines(SolverCache& solver_cache, ProblemQueries& queries,
                           const Intention& intention, Language language, Judgement& judgement);

}  // namespace dawson
