#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "compose/testing/tester.hpp"
#include "core/function_ref.hpp"

namespace dawson {

class EnumerationStore;

/// What a composer may use. None of it changes what is found, unless the watch stops the search.
struct Means {
    Resources resources;
    SearchLimits limits;  ///< Its deadline and its flag.
    /// Called now and then on the caller's thread, with the part that is done, from 0 to 1.
    std::function<void(const Labour&, double part)> progress;
    /// If there is one, a census resumes from it, adds to it, and does only its share.
    EnumerationStore* enumeration_store = nullptr;

    [[nodiscard]] bool is_stopped() const;
};

/// A search as a numbered sequence of units. Each depends on its number alone, so they can be
/// done in any order, on any thread or machine.
struct UnitPlan {
    std::uint64_t count = 0;
    /// Adds what the unit finds. What it has added when it is stopped still counts.
    std::function<void(Tester&, std::uint64_t unit, std::vector<Composition>&)> work;
    /// Gets the finds in the order of the units, on the caller's thread. It says whether one is
    /// new, and so counts as found.
    std::function<bool(Composition)> take;
    /// The search ends with the unit that brings this many; 0 for no such end.
    std::uint64_t enough = 0;
};

/// Does the units on all threads.
Labour run_units(const UnitPlan& plan, const Means& means);

}  // namespace dawson
