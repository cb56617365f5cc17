#pragma once

#include "core/function_ref.hpp"
#include "solution/tree.hpp"
#include "solver/parallel/sibling_queries.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {

/// Moves the general game along the play that is reported, and describes its turns. Its questions
/// are those of `Searcher`, but use all threads and the result store.
class TreeWalker {
public:
    /// Without `describes`, the nodes that it makes say nothing of their moves.
    TreeWalker(SolveContext& context, bool describes) : context_(context), describes_(describes) {}

    [[nodiscard]] const SearchSpec& spec() const { return *context_.search.spec; }
    [[nodiscard]] Searcher& searcher() { return context_.searcher; }
    [[nodiscard]] GeneralGame& game() { return context_.searcher.game(); }

    bool holds(NodeId id);
    bool before(const StipulationCursor& cursor) {
        return SiblingQueries::ask_once(context_, cursor, false);
    }
    bool after(const StipulationCursor& cursor) {
        return SiblingQueries::ask_once(context_, cursor, true);
    }
    /// The cursor with the least length at which `before` or `after` is true. The full length must
    /// work.
    StipulationCursor shortest_before(const StipulationCursor& cursor) {
        return shortest(cursor, false);
    }
    StipulationCursor shortest_after(const StipulationCursor& cursor) {
        return shortest(cursor, true);
    }

    /// Calls `visit` with each turn of the step, unplayed, until it returns true.
    bool any_turn(const StipulationCursor& cursor,
                  FunctionRef<bool(const Turn&, bool works)> visit);
    /// Plays each turn that works, until `visit` returns true.
    bool any_working_turn(const StipulationCursor& cursor, FunctionRef<bool()> visit);
    /// Calls `visit` in the position after the turn.
    bool after_turn(const Turn& turn, FunctionRef<bool()> visit) {
        return dawson::after_turn(game(), turn, visit);
    }

    /// The step has just been made. The first of its ends that holds, or `no_node`.
    NodeId end_reached(const StipulationCursor& cursor);

    /// The turn that led here.
    SolutionNode last_turn(TurnRole role, int ply);
    /// A turn from here.
    SolutionNode describe(const Turn& turn, TurnRole role, int ply);

private:
    StipulationCursor shortest(const StipulationCursor& cursor, bool asks_after);

    SolveContext& context_;
    bool describes_;
};

}  // namespace dawson
