#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "analysis/verdict/judgement.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// The evidence for a verdict, on one line.
std::string evidence_text(const Judgement& judgement, const Setting& setting, Language language);

/// Five fields between tabs: which problem, the verdict, stipulation, authors and evidence.
std::string verdict_line(std::string_view file, int index, const Problem& problem, const Twin& twin,
                         const Judgement& judgement);

/// How often each verdict was given.
using VerdictCounts = std::array<std::uint64_t, verdict_names.size()>;

/// `5 verdicts: 4 sound, 1 cooked; 1 refused`
std::string summary_text(const VerdictCounts& counts, std::uint64_t refused);

}  // namespace dawson
