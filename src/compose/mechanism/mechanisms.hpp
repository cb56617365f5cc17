#pragma once

#include <optional>

#include "compose/mutate/mutator.hpp"
#include "compose/testing/tester.hpp"

namespace dawson {

/// Whether a mechanism is known for one of the themes, under this stipulation and without a matrix.
bool has_mechanism(const ComposeSpec& spec);

/// Works as a composer does. It lays out the few men and moves that show the theme, completes the
/// play after the key, takes back a white move for a key, and completes the whole. Returns the men
/// of a sound problem with that theme, or nothing if a few such attempts fail. May throw `Stopped`.
std::optional<Arrangement> build_from_mechanism(const PreparedSpec& prepared, Tester& tester,
                                                Rng& rng);

}  // namespace dawson
