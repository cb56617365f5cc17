#pragma once

#include <cstdint>

#include "compose/model/compose_spec.hpp"
#include "compose/testing/parallel_units.hpp"

namespace dawson {

struct Quota {
    std::uint64_t seed = 1;
    std::size_t count = 1;       ///< How many problems to keep.
    std::size_t candidates = 1;  ///< How many to find first.
};

/// New problems, best first. No two are mirror images or turns of each other. It goes on until it
/// has its candidates or is stopped. Throws `InputError`.
Harvest invent(const Commission& commission, const Quota& quota, const Means& means);

}  // namespace dawson
