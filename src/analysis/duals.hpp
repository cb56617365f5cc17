#pragma once

#include <vector>

#include "analysis/verdict/judgement.hpp"

namespace dawson {

/// The first dual of each full-length variation after the key. Several threats are no dual, and
/// neither is a minor choice of promotion.
std::vector<Dual> duals_of(const SolutionNode& key);

/// The continuations after a defence, without the minor duals.
std::vector<const SolutionNode*> continuations_of(const SolutionNode& defence);

}  // namespace dawson
