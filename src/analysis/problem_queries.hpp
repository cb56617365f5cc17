#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "problem/setting.hpp"
#include "rules/rules.hpp"
#include "solver/solver.hpp"

namespace dawson {

/// A solver, and the compiled men that it used last. It serves one thread at a time.
class SolverCache {
public:
    explicit SolverCache(const Resources& resources = {})
        : solver(resources), resources_(resources) {}

    /// Throws `InputError`, like `make_rules`.
    std::shared_ptr<const Rules> rules_for(const Setting& setting);

    /// A smaller desk for questions about other boards, so that this one keeps its tables.
    SolverCache& spare();

    Solver solver;

private:
    Resources resources_;
    std::unique_ptr<SolverCache> spare_;
    std::shared_ptr<const MoveTables> move_tables_;
};

/// The setting for one side's play alone, without the options that only choose what is shown.
Setting one_side_of(const Setting& setting, bool second_side = false);

/// Questions about the play of such a setting. Once the watch has stopped one, the answers hold
/// only what was found until then. Each may throw what the solver throws.
class ProblemQueries {
public:
    /// The desk and the watch must outlive the inquiry.
    ProblemQueries(SolverCache& solver_cache, Setting setting, const SearchLimits& limits);

    [[nodiscard]] const Setting& setting() const { return setting_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
    [[nodiscard]] bool is_battle() const { return setting_.stipulation.form == PlayForm::battle; }
    [[nodiscard]] bool was_stopped() const { return was_stopped_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// How far the last call of `solutions` had come when it last reported.
    [[nodiscard]] const Progress& progress() const { return progress_; }

    /// An inquiry into the same position under other rules, with the same watch.
    [[nodiscard]] ProblemQueries for_setting(Setting other) const {
        return {solver_cache_.spare(), std::move(other), limits_};
    }

    /// Bare keys, or lines with the minor duals counted once. There are at least `wanted`, or
    /// the outcome tells why not.
    std::vector<SolutionNode> solutions(std::uint64_t wanted, Outcome& outcome);

    /// The same, with so many moves taken off the stipulation.
    std::vector<SolutionNode> shorter_solutions(int moves, std::uint64_t wanted);

    /// In battle play, the first turn as a key or else as an attempt with all its refutations.
    /// Nothing if it is neither, as when it stalemates.
    std::optional<SolutionNode> examine_first_turn(const PlayedTurn& first);

    /// A key with its threats and its full-length variations.
    SolutionNode with_variations(const SolutionNode& key);

    std::vector<SolutionNode> set_play();
    /// With their refutations, and with their variations if asked.
    std::vector<SolutionNode> tries(bool variations);

private:
    Outcome note(const Outcome& outcome);
    std::vector<SolutionNode> list(const Setting& setting, std::uint64_t wanted, Outcome& outcome);
    SolutionTree examine(const Options& options, const PlayedTurn& first);

    SolverCache& solver_cache_;
    Setting setting_;
    const SearchLimits& limits_;
    std::shared_ptr<const Rules> rules_;
    bool was_stopped_ = false;
    std::uint64_t nodes_ = 0;
    Progress progress_;
};

}  // namespace dawson
