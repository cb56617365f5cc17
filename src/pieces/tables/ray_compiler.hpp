#pragma once

#include <vector>

#include "pieces/definition/board_defaults.hpp"
#include "pieces/tables/closed_line_cache.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// Lays the tracks of one walk, always on the same board. The walk must outlive it, and it must
/// outlive the tracks.
class Survey {
public:
    Survey(const Walk& walk, int axes);

    [[nodiscard]] SquareRays lay(const Board& board, const BoardDefaults& defaults, Side side,
                                 Square from) const;

private:
    const Walk& walk_;
    BySide<std::vector<std::vector<Vector>>> steps_;  // For each gait.
    mutable Circuits circuits_;
};

}  // namespace dawson
