#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "analysis/problem_queries.hpp"
#include "compose/model/composition.hpp"

namespace dawson {

struct TestResult {
    Soundness soundness = Soundness::illegal;
    std::uint64_t solutions = 0;
};

/// Solves candidate positions for one thread, and counts the results.
class Tester {
public:
    /// The limits must outlive the tester. The solver's table keeps to `resources.hash_bytes`, and
    /// the move tables to a quarter of that, or a few megabytes.
    Tester(const Resources& resources, const SearchLimits& limits);

    /// Whether the setting has exactly `intended` solutions, all of full length. It counts them up
    /// to `limit`, or as far as the answer needs. A setting that the rules refuse is illegal.
    /// Throws `Stopped`.
    TestResult test(const Setting& setting, int intended, std::uint64_t limit = 0);

    ProblemQueries queries_for(const Setting& setting) { return {solver_cache_, setting, limits_}; }
    SolverCache& solver_cache() { return solver_cache_; }
    [[nodiscard]] const SearchLimits& limits() const { return limits_; }

    [[nodiscard]] bool is_stopped() const { return limits_.has_run_out(); }
    /// Stopped queries return partial answers, so call this before using theirs.
    void throw_if_stopped() const;

    Tally tally;
    /// Whether several lines are sound only if none is a dual or a second move order of another.
    bool wants_distinct = true;

private:
    TestResult classify(const Setting& setting, std::uint64_t intended, std::uint64_t limit);
    std::shared_ptr<const Rules> rules_for(const Setting& setting);

    Resources resources_;
    std::size_t most_move_table_bytes_;
    SolverCache solver_cache_;
    const SearchLimits& limits_;
};

}  // namespace dawson
