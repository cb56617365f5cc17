#pragma once

#include <cstdint>
#include <optional>

#include "core/function_ref.hpp"
#include "pieces/move_tables.hpp"
#include "puzzles/placement/placer.hpp"

namespace dawson {

/// One kind of man on an empty board, and the limits of the search.
struct Puzzle {
    MoveTables move_tables;
    Kind kind;
    StopCheck should_stop;
    /// If so, the search goes on until it is stopped, and not only for the usual effort.
    bool has_time_limit = false;
};

struct PlacementRequest {
    PlacementGoal goal = PlacementGoal::independent;
    int men = 0;  ///< 0 for the best number.
    bool lists_all = false;
    bool counts = false;
};

struct PlacementResult {
    int men = 0;  ///< As requested, or the best number found.
    /// If the best number was sought and a placement found: no better number is possible than this.
    std::optional<int> bound;
    std::uint64_t ways = 0;  ///< How many were found; at most 1 unless all were listed or counted.
    /// Whether the request is answered in full. A best number need not be proven for that, unless
    /// the search had a time limit or was stopped.
    bool is_complete = false;
};

/// Passes one placement to `show`, or each if all are to be listed. Throws `InputError` for a man
/// that cannot be placed, and past the limits.
PlacementResult solve_placement(const Puzzle& puzzle, const PlacementRequest& request,
                                FunctionRef<void(const PlacedSquares&)> show);

/// A tour of all squares. Throws `InputError` past the limits.
PuzzleAnswer solve_tour(const Puzzle& puzzle, bool closed);

}  // namespace dawson
