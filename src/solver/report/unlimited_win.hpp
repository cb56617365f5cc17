#pragma once

#include "solver/report/tree_walker.hpp"

namespace dawson {

/// How a search without a limit came to its end.
enum class WinSearch : std::uint8_t {
    complete,   ///< Every other first turn is proven not to win.
    abandoned,  ///< `visit` said true.
    undecided,  ///< Some first turn neither wins within `cursor`, nor is proven not to.
};

/// Solves bare `win`. It plays each first turn that wins, the fastest first, and gives `visit` the
/// place with the length that it needs.
WinSearch find_wins(Staff& staff, const StipulationCursor& cursor,
                    FunctionRef<bool(const StipulationCursor&)> visit);

}  // namespace dawson
