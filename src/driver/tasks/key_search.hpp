#pragma once

#include "driver/job.hpp"
#include "notation/distinct_keys.hpp"

namespace dawson {

/// Visits the keys of a twin as they are found, or in help and series play the first turns of its
/// lines. Returns whether they are all that there are.
bool for_each_key(Job& job, const Twin& twin, DistinctKeys::Visit visit);

}  // namespace dawson
