#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "search/dispatch/searcher.hpp"
#include "solver/store/result_store_view.hpp"

namespace dawson {

/// A unit of work: one question about the position that some turns lead to.
struct Unit {
    std::vector<Turn> path;  ///< A turn without steps stands for going without one.
    StipulationCursor cursor;
    bool is_made = true;  ///< Whether it asks `Searcher::after` the place's step, or `before`.
    Key key;              ///< For a ledger, if it is a part of another.
};

inline Turn last_turn_of(const GeneralGame& game) {
    return game.last_move() == nullptr ? Turn{} : game.last_turn();
}

/// Visits the position after the turns.
bool along(GeneralGame& game, std::span<const Turn> path, FunctionRef<bool()> visit);

/// The turns of the step, in the order of the output.
std::vector<Turn> turns_of(Searcher& searcher, const StipulationCursor& cursor);

/// Starts from the prover's position. There is no answer if the books have it in parts.
std::optional<bool> answer_unit(Searcher& searcher, const Unit& unit, const Books& books);

}  // namespace dawson
