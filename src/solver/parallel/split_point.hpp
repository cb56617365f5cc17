#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/parallel/work_item.hpp"

namespace dawson {

/// What a unit comes to one turn further down.
struct Fork {
    std::optional<bool> answer;  ///< If it takes no further search to know it.
    bool needs_all = false;      ///< Whether all the parts must work, rather than one.
    std::vector<Unit> parts;     ///< Without those that the books have answered.
    /// So many of the first parts go one at a time, since each may well make the rest needless.
    std::size_t in_single_file = 0;
    Key key;                    ///< Of the whole, for a ledger.
    std::vector<Key> answered;  ///< Of the parts that are left out.
};

/// Starts from the prover's position. Each defence may take `trial_nodes` to find its rank.
Fork split_unit(Searcher& searcher, const Unit& unit, const Books& books,
                std::uint64_t trial_nodes);

}  // namespace dawson
