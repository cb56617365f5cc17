#pragma once

#include "geometry/board.hpp"
#include "pieces/movegen/movegen_context.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// Appends the moves along a track that is not plain.
void follow_quirks(const Ray& ray, const MoveComponent& component, const Board& board,
                   const MoveGenContext& context, MoveList& moves);

/// Drops the moves from index `first` on that the gait forbids for where they start and end.
void judge_ends(const Modifiers& modifiers, const Board& board, const MoveGenContext& context,
                MoveList& moves, std::size_t first);

}  // namespace dawson
