#pragma once

#include <cstdint>

#include "core/function_ref.hpp"
#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// How the search of a bare `win` ended.
enum class WinSearch : std::uint8_t {
    complete,   ///< Every other first turn is proven not to win.
    abandoned,  ///< `visit` returned true.
    undecided,  ///< Some first turn neither wins within the cursor, nor is proven not to.
};

/// Solves a bare `win` by iterative deepening. It plays each first turn that wins, the fastest
/// first, and gives `visit` the cursor with the length that it needs. Between two lengths it drops
/// the first turns that `WinProof` shows to lose or `DrawProof` shows never to win, which is what
/// ends the search. The proofs take up to half of `Resources::hash_bytes`. With few men,
/// `EndgameUse` takes over both the search and the proofs.
WinSearch find_wins(SolveContext& context, const StipulationCursor& cursor,
                    FunctionRef<bool(const StipulationCursor&)> visit);

}  // namespace dawson
