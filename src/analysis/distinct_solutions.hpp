#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/key.hpp"
#include "core/key_hash.hpp"
#include "solution/tree.hpp"

// Two lines of help or series play are distinct solutions unless
//
// - they have the same moves in another order,
// - they start with the same turn, which makes the later choice a dual,
// - they differ in their first turn alone, as with a choice of tempo moves, or
// - they differ only in the route by which one man gets to the same square.
//
// The keys of battle play are always distinct.

namespace dawson {

/// Two lines that are no distinct solutions.
struct RepeatedLine {
    SolutionNode earlier;
    SolutionNode later;
    bool is_move_order = false;  ///< Otherwise it is a dual.
};

/// Takes the solutions of one setting in any order, with minor duals counted once. It holds only
/// the distinct ones, and so at most one for each first turn.
class DistinctSolutions {
public:
    /// Nothing if the solution is distinct from all that are held.
    std::optional<RepeatedLine> add(const SolutionNode& solution);

private:
    std::vector<SolutionNode> lines_;
    /// Lines that share one of these hashes are not distinct. Each leads to an index of `lines_`.
    std::unordered_map<Key, std::size_t, KeyHash> signatures_;
};

/// Whether no two of the solutions are a dual or a second move order.
bool are_distinct_solutions(std::span<const SolutionNode> solutions);

}  // namespace dawson
