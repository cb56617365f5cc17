#pragma once

#include <vector>

#include "problem/options.hpp"
#include "solver/report/tree_walker.hpp"

namespace dawson {

/// Which parts of the play after a turn are wanted.
struct Detail {
    bool variations = false;
    bool threats = false;  ///< And zugzwang.
    bool short_variations = true;
    bool mates_in_one = true;  ///< In self play, beside longer variations.
};

/// Builds the tree of the play that follows a turn. All methods add to `node`, which stands for
/// the turn that led to the game's position, or for the lack of one.
class Variations {
public:
    Variations(Walker& walker, const Detail& detail)
        : walker_(walker), spec_(walker.spec()), searcher_(walker.searcher()), detail_(detail) {}

    /// The step at `cursor` has just been made, and works.
    void add_after(SolutionNode& node, const StipulationCursor& cursor);
    /// The graph's node `id` holds.
    void add_holding(SolutionNode& node, NodeId id);
    /// The step at `cursor` comes next, and works.
    void add_step(SolutionNode& node, const StipulationCursor& cursor, int ply);

    /// The threats, and the defences that fail, whether or not all do.
    void add_defences(SolutionNode& node, const StipulationCursor& cursor, int ply,
                      bool with_refutations);
    /// Those defences alone.
    void add_set_play(SolutionNode& node, const StipulationCursor& cursor);
    /// A defence that succeeds, with the obligation, if any, that makes it do so.
    void add_refutation(SolutionNode& node, const Turn& turn, const StipulationCursor& cursor,
                        int ply);
    /// The turns by which the constraint of the step at `cursor` fails, if it does.
    void add_obligations(SolutionNode& node, const StipulationCursor& cursor, int ply);

private:
    struct Threats {
        StipulationCursor cursor;
        std::vector<Turn> turns;
    };

    void add_branch(SolutionNode& node, NodeId id, int ply);
    std::vector<Turn> add_turns(SolutionNode& node, const StipulationCursor& cursor, TurnRole role,
                                int ply);
    void add_turn(SolutionNode& node, const Turn& turn, const StipulationCursor& cursor,
                  TurnRole role, int ply);
    void add_failing(SolutionNode& node, const StipulationCursor& cursor, int ply,
                     const Threats& threats, bool with_refutations);
    Threats add_threats(SolutionNode& node, const StipulationCursor& cursor, int ply);
    bool is_worth_showing(const StipulationCursor& cursor, const Threats& threats);
    bool parries(const Threats& threats);

    Walker& walker_;
    const SearchSpec& spec_;
    Searcher& searcher_;
    Detail detail_;
};

}  // namespace dawson
