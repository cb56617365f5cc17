#pragma once

#include <cstdint>

#include "solver/control/outcome.hpp"
#include "solver/report/solve_plan.hpp"
#include "solver/report/variation_builder.hpp"

namespace dawson {

/// How much of the play a caller wants.
enum class Depth : std::uint8_t {
    everything,  ///< All that the options ask for.
    solutions,   ///< Bare keys, or lines.
    number,      ///< The same, with no move described.
};

/// One solve of one setting: its phases, and what the first moves in each come to.
class Session {
public:
    /// The staff's prover must have begun on the plan's quest. All arguments must outlive the
    /// session.
    Session(const Setting& setting, const SolvePlan& plan, Staff& staff, SolutionSink& sink,
            Depth depth, std::uint64_t limit, Outcome& outcome);

    /// May throw `Stopped`, after it has ended the phase that it was in.
    void run(const PlayStart& opening);

private:
    void in_phase(PhaseType type, const PlayStart& opening, FunctionRef<void()> play);
    void set_play(const PlayStart& opening);
    void solve_node(NodeId id, const PlayStart& opening, int ply);
    void solve_branch(NodeId id, const PlayStart& opening, int ply);
    bool ends_at_once(int ply);
    void show_broken_constraint(const StipulationCursor& cursor, int ply);
    void solve_post_key(const StipulationCursor& cursor, int ply);
    void solve_keys(const StipulationCursor& cursor, int ply);
    void solve_unlimited(const StipulationCursor& cursor, int ply);
    void count_keys(const StipulationCursor& cursor);
    bool solve_lines(const StipulationCursor& cursor, int ply);
    /// Plays the first moves that work, or all if `shows_failures`, until `visit` says true.
    bool any_first_move(const StipulationCursor& cursor, int ply, bool shows_failures,
                        FunctionRef<bool(bool works)> visit);
    void report_try(const StipulationCursor& cursor, int ply);
    /// Both return whether that was the last one wanted in the phase.
    bool note_solution(bool is_short);
    bool note_play();

    const Options& options_;
    const SolvePlan& plan_;
    const SearchSpec& spec_;
    Staff& staff_;
    Searcher& searcher_;
    SolutionSink& sink_;
    Depth depth_;
    std::uint64_t limit_;
    Outcome& outcome_;
    Walker walker_;
    Variations variations_;
    bool as_lines_ = false;
    int found_in_phase_ = 0;
};

}  // namespace dawson
