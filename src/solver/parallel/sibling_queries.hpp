#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/parallel/solve_context.hpp"

namespace dawson {

/// Asks of each turn of one position whether it works. The questions must be asked in order, with
/// the searcher in that position. The calling thread answers them until it has spent
/// `Resources::serial_nodes`, and then posts the rest to the scheduler.
class SiblingQueries {
public:
    /// The turns, which must outlive this, are those of the cursor's step. `owned`, unless it is
    /// empty, says which of them are this shard's.
    SiblingQueries(SolveContext& context, const StipulationCursor& cursor,
                   std::span<const Turn> turns, std::vector<bool> owned = {});
    SiblingQueries(const SiblingQueries&) = delete;
    SiblingQueries& operator=(const SiblingQueries&) = delete;
    ~SiblingQueries();

    /// Answers one question about the position itself: `Searcher::after` the cursor's step if
    /// `asks_after`, and otherwise `Searcher::before`.
    static bool ask_once(SolveContext& context, const StipulationCursor& cursor, bool asks_after);

    /// Such a turn is not searched, and `works` says false of it.
    [[nodiscard]] bool is_for_other_shard(std::size_t index) const;
    bool works(std::size_t index);

private:
    using Keep = ResultStoreView::Keep;
    using Sharding = ResultStoreView::Sharding;

    SiblingQueries(SolveContext& context, const StipulationCursor& cursor, bool asks_after);

    [[nodiscard]] std::span<const Turn> path(std::size_t index) const;
    [[nodiscard]] Key key(std::size_t index) const;
    [[nodiscard]] bool needs_deep_search(std::size_t index) const;
    bool must_descend(std::size_t index);
    std::optional<bool> ask(std::size_t index, bool may_be_split);
    std::optional<bool> ask_within_budget(std::size_t index);
    void post_from(std::size_t first);

    SolveContext& context_;
    StipulationCursor cursor_;
    bool asks_after_ = true;
    std::span<const Turn> turns_;
    std::vector<bool> owned_;
    Sharding sharding_ = Sharding::none;
    std::uint64_t spent_nodes_ = 0;
    std::optional<GeneralGame> start_;
    std::shared_ptr<WorkTree> tree_;
    std::vector<std::size_t> root_of_turn_;
};

}  // namespace dawson
