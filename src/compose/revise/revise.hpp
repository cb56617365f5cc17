#pragma once

#include "compose/testing/parallel_units.hpp"
#include "notation/move_matcher.hpp"
#include "problem/problem.hpp"

// Work on a problem that the user brings. Each function returns the best `count` of what it finds,
// or all for 0, and throws `InputError` for a problem that does not suit it.

namespace dawson {

/// The smallest changes that make it sound and keep its intended key; without one, any of its
/// keys. Changes of two men are tried only if no single change will do. A sound problem comes back
/// as it is.
Harvest repair(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
               std::size_t count, const Means& means);

/// Of a sound problem: each man that can go or be lighter with the key and the variations intact,
/// and then as many of those changes together as will do.
Harvest economise(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
                  std::size_t count, const Means& means);

/// Each single change that gives a sound problem with none of the present solutions.
Harvest find_twins(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
                   std::size_t count, const Means& means);

}  // namespace dawson
