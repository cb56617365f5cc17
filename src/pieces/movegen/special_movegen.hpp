#pragma once

#include "geometry/board.hpp"
#include "pieces/movegen/movegen_context.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// Appends the moves along a ray whose component has modifiers, like a kangaroo's or a locust's.
void add_special_moves(const Ray& ray, const MoveComponent& component, const Board& board,
                       const MoveGenContext& context, MoveList& moves);

/// Removes the moves from index `first` on whose start and end squares the modifiers forbid, as for
/// an edgehog or a hunter.
void filter_by_ends(const Modifiers& modifiers, const Board& board, const MoveGenContext& context,
                    MoveList& moves, std::size_t first);

}  // namespace dawson
