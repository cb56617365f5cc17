#pragma once

#include <vector>

#include "pieces/definition/board_defaults.hpp"
#include "pieces/tables/closed_line_cache.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// Whether the modifiers only shape the rays, and do not matter once those are compiled.
bool follows_plainly(const Modifiers& modifiers);

/// Compiles one walk into rays, always for the same board. The walk must outlive the compiler, and
/// the compiler must outlive the rays.
class RayCompiler {
public:
    RayCompiler(const Walk& walk, int axes);

    [[nodiscard]] SquareRays compile(const Board& board, const BoardDefaults& defaults, Side side,
                                     Square from) const;

private:
    const Walk& walk_;
    BySide<std::vector<std::vector<Vector>>> steps_;  // For each move component.
    mutable ClosedLineCache closed_lines_;
};

}  // namespace dawson
