#pragma once

#include <vector>

#include "analysis/short_solution/position_notation.hpp"
#include "driver/job.hpp"
#include "notation/move_text.hpp"

namespace dawson {

/// The work of `dawson why` on one entry. Each line names a twin as `check` does, and says after a
/// tab why the last of the moves works or fails there.
void write_explanations(Job& job, const std::vector<WrittenMove>& moves, MoveStyle style);

}  // namespace dawson
