#pragma once

#include <vector>

#include "pieces/move_tables.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// The men and the vacant squares that give one attack on a square. The other squares do not
/// matter.
struct AttackPattern {
    std::vector<Square> men;  ///< The attacker and its hurdles, in rising order.
    std::vector<Square> vacant;
};

/// For each square, all the patterns by which white men of one kind attack it.
using AttackPatterns = std::vector<std::vector<AttackPattern>>;

inline constexpr std::uint32_t max_squares_for_patterns = 512;

/// Throws `InputError` if the board is too large or the patterns are too many, and `Stopped`.
AttackPatterns attack_patterns(const MoveTables& move_tables, Kind kind,
                               const StopCheck& should_stop = {});

}  // namespace dawson
