#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/parallel/work_item.hpp"
#include "solver/store/result_store_view.hpp"

namespace dawson {

/// A work item expanded by one turn: an AND or an OR of smaller items. The expansion is the one
/// that `StipulationEvaluator` makes, so the parts give the answer of the whole.
struct SplitPoint {
    std::optional<bool> answer;   ///< Set if no part is needed for it.
    bool needs_all = false;       ///< Whether all the parts must work, rather than one.
    std::vector<WorkItem> parts;  ///< Without those that the store has answered.
    /// So many of the first parts run one at a time, since each may well make the rest needless.
    std::size_t serial_parts = 0;
    std::vector<Key> answered;  ///< The keys of the parts that are left out.
};

/// What a split may spend on ranking defences.
struct RankingBudget {
    std::uint64_t nodes_per_defence = 0;
    std::chrono::steady_clock::time_point deadline;
};

/// The searcher must stand at the end of the item's path.
SplitPoint split_item(Searcher& searcher, const WorkItem& item, const ResultStoreView& store,
                      const RankingBudget& budget);

}  // namespace dawson
