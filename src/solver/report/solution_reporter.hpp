#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "solver/checks/mating_play.hpp"
#include "solver/control/solve_outcome.hpp"
#include "solver/report/solve_plan.hpp"
#include "solver/report/variation_builder.hpp"

namespace dawson {

class KeyFinder;
struct ProvenTurn;
class StudyAnalysis;

/// How much of the play a caller wants.
enum class ReportLevel : std::uint8_t {
    everything,  ///< All that the options ask for.
    solutions,   ///< Bare keys, or lines.
    count,       ///< The same, with no move described.
};

/// Finds the set play, keys, tries and lines of one setting, and gives them to the sink in the
/// order of the output.
class SolutionReporter {
public:
    /// The context's searcher must have begun on the plan's spec. All arguments must outlive this.
    SolutionReporter(const Setting& setting, const SolvePlan& plan, SolveContext& context,
                     SolutionSink& sink, ReportLevel level, std::uint64_t limit, Outcome& outcome);

    /// May throw `Stopped`, after it has ended the phase that it was in.
    void run(const PlayStart& start);

private:
    void in_phase(PhaseType type, const PlayStart& start, FunctionRef<void()> play);
    void set_play(const PlayStart& start);
    void solve_node(NodeId id, const PlayStart& start, int ply);
    void solve_branch(NodeId id, const PlayStart& start, int ply);
    bool ends_at_once(int ply);
    bool ends_series_at_once(int ply);
    void show_broken_constraint(const StipulationCursor& cursor, int ply);
    void solve_post_key(const StipulationCursor& cursor, int ply);
    /// Runs a search of the first moves with a `KeyFinder` beside it, if one fits.
    void with_key_finder(const StipulationCursor& cursor, int ply, FunctionRef<void()> search);
    void report_found_key(KeyFinder& finder, const ProvenTurn& key, int ply);
    void solve_keys(const StipulationCursor& cursor, int ply);
    void solve_unlimited(const StipulationCursor& cursor, int ply);
    void solve_study(const StipulationCursor& cursor, const PlayStart& start, int ply);
    /// Returns the first key, or in post-key play an empty turn, if there is a solution.
    std::optional<Turn> report_study_keys(StudyAnalysis& study, int ply);
    std::optional<Turn> report_study_defence(StudyAnalysis& study, int ply);
    void report_main_line(StudyAnalysis& study, const Turn& key, int ply);
    // In checks_reporter.cpp.
    void solve_checks(const StipulationCursor& cursor, const PlayStart& start, int ply);
    bool report_check(MatingPlay& play, const MatingPlay::Attack& key, int turns, int ply);
    void report_checks_within(MatingPlay& play, bool has_mate, int turns, int ply);
    void report_checking_try(MatingPlay& play, int turns, int ply);
    void report_checks_of_any_length(MatingPlay& play, int length, int ply);
    void report_checked_defender(MatingPlay& play, std::optional<int> length, int turns, int ply);
    bool with_mate_finder(const StipulationCursor& cursor, int ply, FunctionRef<void()> search);

    void count_keys(const StipulationCursor& cursor);
    bool solve_lines(const StipulationCursor& cursor, int ply);
    void count_after_first_move(const StipulationCursor& cursor, FunctionRef<void()> count);
    /// Plays the first moves that work, or all if `shows_failures`, until `visit` returns true.
    bool any_first_move(const StipulationCursor& cursor, int ply, bool shows_failures,
                        FunctionRef<bool(bool works)> visit);
    /// The same for one page of first moves.
    bool any_on_page(const StipulationCursor& cursor, int ply, TurnPage& page,
                     std::size_t page_number, bool shows_failures,
                     FunctionRef<bool(bool works)> visit);
    void prepare_lines(const StipulationCursor& cursor);
    void report_key(const StipulationCursor& cursor, int ply, int win_length);
    void report_try(const StipulationCursor& cursor, int ply);
    /// Both return whether the phase has all the solutions that are wanted.
    bool count_solution(bool is_short);
    bool count_play();

    const Options& options_;
    const SolvePlan& plan_;
    const SearchSpec& spec_;
    SolveContext& context_;
    Searcher& searcher_;
    SolutionSink& sink_;
    ReportLevel level_;
    std::uint64_t limit_;
    Outcome& outcome_;
    TreeWalker walker_;
    TreeStream stream_;
    VariationBuilder variations_;
    std::shared_ptr<const Rules> before_skip_;  ///< They start where a begun series could end.
    KeyFinder* finder_ = nullptr;
    bool wants_any_;
    bool is_mate_by_checks_;
    bool as_lines_ = false;
    int found_in_phase_ = 0;
};

}  // namespace dawson
