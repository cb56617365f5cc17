#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "compose/testing/tester.hpp"
#include "core/function_ref.hpp"

namespace dawson {

class EnumerationStore;

/// What a composer may use. None of it changes what is found, unless the limits stop the search.
struct ComposeContext {
    Resources resources;
    SearchLimits limits;
    /// Called now and then on the caller's thread, with the part that is done, from 0 to 1.
    std::function<void(const ComposeStats&, double part)> progress;
    /// If set, an exhaustive search resumes from it, adds to it, and does only its shard.
    EnumerationStore* enumeration_store = nullptr;

    [[nodiscard]] bool is_stopped() const { return limits.has_run_out(); }
    /// The memory for the problems that are kept until they can be ranked.
    [[nodiscard]] std::size_t result_bytes() const;
};

/// Hands over a problem that a unit has found.
using Emit = FunctionRef<void(Composition)>;

/// A search as a numbered sequence of units. Each depends on its number alone, so they can be done
/// in any order, on any thread or machine.
struct UnitPlan {
    std::uint64_t count = 0;
    /// Does one unit. What it has emitted when it throws `Stopped` still counts.
    std::function<void(Tester&, std::uint64_t unit, Emit)> work;
    /// Gets the problems in the order of the units, on the caller's thread. It returns whether the
    /// problem is new, and so counts as found.
    std::function<bool(Composition)> take;
    /// The search ends with the unit that brings the number found to this; 0 for no such end.
    std::uint64_t enough = 0;
};

/// Does the units in parallel, with the same result as one after the other. The size of `board`
/// decides for how many threads there is memory.
ComposeStats run_units(const UnitPlan& plan, const Board& board, const ComposeContext& context);

}  // namespace dawson
