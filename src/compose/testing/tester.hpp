#pragma once

#include <cstdint>

#include "analysis/problem_queries.hpp"
#include "compose/model/composition.hpp"

namespace dawson {

struct Sounding {
    Standing standing = Standing::illegal;
    std::uint64_t solutions = 0;
};

/// Answers one thread's questions about candidates. Each throws `Stopped` once the watch says so.
class Tester {
public:
    /// The watch must outlive the tester.
    Tester(const Resources& resources, const SearchLimits& limits)
        : solver_cache_(resources), limits_(limits) {}

    /// Whether the setting has just so many solutions, all of full length. It counts no further
    /// than `limit`, or than it must. A setting that cannot be solved is illegal. It is tallied.
    Sounding test(const Setting& setting, int intended, std::uint64_t limit = 0);

    ProblemQueries inquire(const Setting& setting) { return {solver_cache_, setting, limits_}; }
    SolverCache& solver_cache() { return solver_cache_; }
    /// An inquiry does not throw, so this must come before its answers are used.
    void throw_if_stopped() const;

    Tally tally;

private:
    Sounding sound(const Setting& setting, std::uint64_t intended, std::uint64_t limit);

    SolverCache solver_cache_;
    const SearchLimits& limits_;
};

/// The setting as a composer tests it: no option narrows the search or chooses what is shown.
/// Throws `InputError` for a duplex, and for a stipulation that has no keys to count.
Setting for_composing(const Setting& setting);

}  // namespace dawson
