#pragma once

#include <vector>

#include "analysis/verdict/verdict_builder.hpp"

namespace dawson {

/// Says whether a setting is sound: one judgement, or two for a duplex. Besides the play, it checks
/// the legality of the diagram, and whether castling or en passant rights decide the verdict.
///
/// Its memory does not grow with the number of solutions; a `sink` gets them all. Throws
/// `InputError` for a setting that cannot be solved, and for an intended move that cannot be read.
std::vector<Judgement> judge(SolverCache& solver_cache, const Setting& setting,
                             const Intention& intention, const VerdictCriteria& criteria,
                             const SearchLimits& limits = {}, EvidenceSink* sink = nullptr);

}  // namespace dawson
