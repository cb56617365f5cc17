#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "solution/tree.hpp"
#include "solver/parallel/sibling_queries.hpp"

namespace dawson {

/// Walks the general game along the play that is reported, and asks the staff what works.
class Walker {
public:
    /// Without `describes`, the nodes that it makes say nothing of their moves.
    Walker(Staff& staff, bool describes) : staff_(staff), describes_(describes) {}

    [[nodiscard]] const SearchSpec& spec() const { return *staff_.context.spec; }
    [[nodiscard]] Searcher& searcher() { return staff_.searcher; }
    [[nodiscard]] GeneralGame& game() { return staff_.searcher.game(); }

    /// As the prover's, but with all threads.
    bool before(const StipulationCursor& cursor) { return Round(staff_, cursor, false).works(0); }
    bool after(const StipulationCursor& cursor) { return Round(staff_, cursor, true).works(0); }
    /// The place with the least length at which these say true. They must do so for the whole.
    StipulationCursor shortest_before(const StipulationCursor& cursor) {
        return shortest(cursor, false);
    }
    StipulationCursor shortest_after(const StipulationCursor& cursor) {
        return shortest(cursor, true);
    }

    /// Shows `visit` each turn of the step, unplayed, until it says true.
    bool any_turn(const StipulationCursor& cursor,
                  FunctionRef<bool(const Turn&, bool works)> visit);
    /// Plays each that works, until `visit` says true.
    bool any_working_turn(const StipulationCursor& cursor, FunctionRef<bool()> visit);
    /// Visits the position after the turn.
    bool playing(const Turn& turn, FunctionRef<bool()> visit) {
        return along(game(), {&turn, 1}, visit);
    }

    /// The first of the step's ends that holds now that it is made, or `no_node`.
    NodeId end_reached(const StipulationCursor& cursor);

    /// The turn that led here.
    SolutionNode last_turn(TurnRole role, int ply);
    /// A turn from here.
    SolutionNode describe(const Turn& turn, TurnRole role, int ply);

private:
    StipulationCursor shortest(const StipulationCursor& cursor, bool is_made);

    Staff& staff_;
    bool describes_;
};

}  // namespace dawson
