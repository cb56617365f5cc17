#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/solver_cache.hpp"
#include "core/function_ref.hpp"

namespace dawson {

/// The setting for one side's play alone, without the options that only choose what is shown.
Setting one_side_of(const Setting& setting, bool second_side = false);

/// Asks the solver about the play of such a setting. Each question may throw what the solver
/// throws. After a stop, an answer holds only what was found until then.
///
/// In a very large tree of variations, each continuation of a dual keeps only its longest line.
/// That bounds the memory, and neither verdicts nor themes look beyond a dual.
class ProblemQueries {
public:
    using Visit = FunctionRef<void(const SolutionNode&)>;

    /// The cache and the limits must outlive this.
    ProblemQueries(SolverCache& solver_cache, Setting setting, const SearchLimits& limits);

    [[nodiscard]] const Setting& setting() const { return setting_; }
    [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
    [[nodiscard]] const SearchLimits& limits() const { return limits_; }
    [[nodiscard]] const Resources& resources() const { return solver_cache_.resources(); }
    [[nodiscard]] bool is_battle() const { return setting_.stipulation.form == PlayForm::battle; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    /// Whether the limits ended any question so far.
    [[nodiscard]] bool was_stopped() const { return was_stopped_; }
    /// Records that they ended other work on this setting.
    void note_stop() { was_stopped_ = true; }
    /// Whether a bare `win` ran out of memory in any question so far.
    [[nodiscard]] bool was_undecided() const { return was_undecided_; }

    /// How far the last search for solutions had come when it last reported.
    [[nodiscard]] const Progress& progress() const { return progress_; }

    /// See `SearchLimits::is_intended`.
    void set_intended(std::function<bool(const SolutionNode&)> is_intended) {
        is_intended_ = std::move(is_intended);
    }

    /// Questions about a changed setting, under the same limits.
    [[nodiscard]] ProblemQueries for_setting(Setting other) const {
        return {solver_cache_.secondary(), std::move(other), limits_};
    }

    /// Visits the keys, without their play, or else the lines, with minor duals counted once. It
    /// visits at least `wanted`, or the outcome says why not. `visit` must ask no other question.
    Outcome for_each_solution(std::uint64_t wanted, Visit visit);
    /// The same as a list, so `wanted` should be small.
    std::vector<SolutionNode> solutions(std::uint64_t wanted, Outcome& outcome);

    /// Like `for_each_solution`, with so many moves taken off the stipulation. Returns whether
    /// there are any.
    bool for_each_shorter_solution(int moves, std::uint64_t wanted, Visit visit);

    /// In battle play, the first turn as a key, or else as a try with all its refutations.
    /// Nothing if it is neither, as when it stalemates.
    std::optional<SolutionNode> examine_first_turn(const PlayedTurn& first);

    /// A key with its threats and its full-length variations.
    SolutionNode with_variations(const SolutionNode& key);

    /// In help and series play, only so many lines of it.
    std::vector<SolutionNode> set_play(int most_lines = 10'000);
    /// With their refutations, and with their variations if asked.
    std::vector<SolutionNode> tries(bool variations);

private:
    Outcome record(const Outcome& outcome);
    Outcome list(const Setting& setting, std::uint64_t wanted, Visit visit);
    /// Only the actual play that starts with `first`, if that is given.
    std::vector<SolutionNode> solve(const Options& options, PhaseType phase,
                                    const PlayedTurn* first);
    std::optional<SolutionNode> play_after(const Options& options, const PlayedTurn& first);

    SolverCache& solver_cache_;
    Setting setting_;
    const SearchLimits& limits_;
    std::shared_ptr<const Rules> rules_;
    bool was_stopped_ = false;
    bool was_undecided_ = false;
    std::uint64_t nodes_ = 0;
    Progress progress_;
    std::function<bool(const SolutionNode&)> is_intended_;
};

}  // namespace dawson
