#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "solver/store/result_store.hpp"

namespace dawson {

/// The finished units of an exhaustive search, for checkpoints and shards. A search that resumes
/// from them tests again only the placements that gave a problem. All threads may use it at once.
class EnumerationStore {
public:
    struct UnitResult {
        std::array<std::uint64_t, 6> tally{};  ///< By `Soundness`.
        /// The placements that gave a problem, counted from 0 in the unit, in rising order.
        std::vector<std::uint64_t> finds;

        bool operator==(const UnitResult&) const = default;
    };
    /// By the stipulation's moves and the unit. Users' files hold the numbers of units and
    /// placements, so another numbering needs a new version of those files.
    using UnitResults = std::map<std::pair<int, std::uint64_t>, UnitResult>;

    /// Which of the units this run does.
    ResultStore::Shard shard;

    [[nodiscard]] std::optional<UnitResult> find(const UnitResults::key_type& unit) const {
        const std::lock_guard lock(mutex_);
        const auto found = unit_results_.find(unit);
        return found == unit_results_.end() ? std::nullopt : std::optional(found->second);
    }

    void record(const UnitResults::key_type& unit, const UnitResult& unit_result) {
        const std::lock_guard lock(mutex_);
        unit_results_.try_emplace(unit, unit_result);
    }

    [[nodiscard]] UnitResults unit_results() const {
        const std::lock_guard lock(mutex_);
        return unit_results_;
    }

private:
    mutable std::mutex mutex_;
    UnitResults unit_results_;
};

}  // namespace dawson
