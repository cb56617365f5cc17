#pragma once

#include <string>
#include <vector>

#include "analysis/short_solution/position_notation.hpp"
#include "analysis/solver_cache.hpp"
#include "core/function_ref.hpp"
#include "notation/move_text.hpp"

namespace dawson {

/// Says why the last of the moves works or fails, in a sentence such as `1.Ra5? fails to 1...a6!`.
///
/// If they start with a defence, there is a sentence for the play after each key that allows it,
/// and one for the set play. Throws `InputError` for a move that is not legal, and `Stopped`.
Outcome explain_moves(SolverCache& solver_cache, const Setting& setting,
                      const std::vector<WrittenMove>& moves, Language language, MoveStyle style,
                      const SearchLimits& limits, FunctionRef<void(const std::string&)> take);

}  // namespace dawson
