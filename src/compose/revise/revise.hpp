#pragma once

#include <cstddef>

#include "compose/testing/parallel_units.hpp"
#include "problem/problem.hpp"

// Changes to a problem that the user brings; `language` is that of its intended moves. Each
// function returns the best `count` of what it finds, or all for 0, and throws `InputError` for a
// problem that does not suit it.

namespace dawson {

/// The smallest changes that make it sound and keep its intended key; without one, any of its keys.
/// Changes of two men are tried only if no single change will do. A sound problem comes back as it
/// is.
ComposeResults repair(const Twin& twin, Language language, std::size_t count,
                      const ComposeContext& context);

/// Of a sound problem: each man that can go or be lighter with the key and the variations intact,
/// and then as many of those changes together as keep them intact too.
ComposeResults economise(const Twin& twin, Language language, std::size_t count,
                         const ComposeContext& context);

/// Each single change that gives a sound problem with none of the present solutions. Those with
/// new play that matches the old rank first. A condition is added only `with_conditions`.
ComposeResults find_twins(const Twin& twin, Language language, std::size_t count,
                          bool with_conditions, const ComposeContext& context);

}  // namespace dawson
