#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "search/dispatch/searcher.hpp"

namespace dawson {

/// Consecutive turns of one step, sorted into the order of the output. A position can have millions
/// of turns, as under AllMove, so they are listed a page at a time. The size of a page is fixed,
/// because the order of the output must not depend on the memory.
struct TurnPage {
    static constexpr std::size_t capacity = 16'384;

    std::vector<Turn> turns;
    bool is_last = true;
};

/// The page with this number, from 0, of the turns from the searcher's position.
TurnPage list_turns(Searcher& searcher, const StipulationCursor& cursor, std::size_t number = 0);

/// Calls `visit(page, number)` for each page in turn, until it returns true.
bool any_turn_page(Searcher& searcher, const StipulationCursor& cursor,
                   FunctionRef<bool(TurnPage&, std::size_t number)> visit);

/// The turn that led to the position. It has no steps if the side went without one.
inline Turn last_turn_of(const GeneralGame& game) {
    return game.last_move() == nullptr ? Turn{} : game.last_turn();
}

/// Plays the turns, calls `visit`, and takes them back. A turn without steps hands the move over.
bool after_turns(GeneralGame& game, std::span<const Turn> turns, FunctionRef<bool()> visit);

inline bool after_turn(GeneralGame& game, const Turn& turn, FunctionRef<bool()> visit) {
    return after_turns(game, {&turn, 1}, visit);
}

}  // namespace dawson
