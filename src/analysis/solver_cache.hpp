#pragma once

#include <memory>

#include "problem/setting.hpp"
#include "rules/rules.hpp"
#include "solver/solver.hpp"

namespace dawson {

/// A solver and the move tables of the last setting, kept so that the next setting can reuse their
/// memory and their work. It serves one thread at a time.
class SolverCache {
public:
    explicit SolverCache(const Resources& resources = {})
        : solver(resources), resources_(resources) {}

    /// Throws `InputError`, like `make_rules`.
    std::shared_ptr<const Rules> rules_for(const Setting& setting);

    /// A smaller cache for questions about other boards, so that this one keeps its tables.
    SolverCache& secondary();

    [[nodiscard]] const Resources& resources() const { return resources_; }

    Solver solver;

private:
    Resources resources_;
    std::unique_ptr<SolverCache> secondary_;
    std::shared_ptr<const MoveTables> move_tables_;
};

}  // namespace dawson
