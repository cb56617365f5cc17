#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "search/dispatch/searcher.hpp"
#include "solver/store/result_store.hpp"

namespace dawson {

/// One solve's use of a ledger, if it has one. Questions are about the prover's present position.
class Books {
public:
    /// How a shard treats the turns of a step.
    enum class Sharing : std::uint8_t {
        none,     ///< It answers for them all.
        entered,  ///< All shards go into all that are not soon refuted, as if they worked.
        dealt,    ///< Each belongs to one shard.
    };

    /// `setting_key` tells the rules from all others that the ledger meets.
    Books(ResultStore* store, const Key& setting_key, const SearchSpec& spec, NodeId root);

    [[nodiscard]] bool has_ledger() const { return store_ != nullptr; }
    /// Whether shards have done the work.
    [[nodiscard]] bool is_merged() const { return has_ledger() && store_->is_merged; }
    [[nodiscard]] int shards() const {
        return has_ledger() && store_->shard ? store_->shard->count : 1;
    }

    /// See `Unit` for the question. The key stands for it in the ledger.
    [[nodiscard]] Key key(const GeneralGame& game, const StipulationCursor& cursor,
                          bool is_made) const;
    void record(const Key& key, bool works) const;
    void record_split(const Key& key) const;
    void forget(std::span<const Key> keys) const;
    /// There must be a ledger.
    [[nodiscard]] std::optional<ResultStore::Entry> find(const Key& key) const {
        return store_->find(key);
    }

    /// From the ledger or else from the prover. Nothing, if `may_be_split` and the ledger has the
    /// answer in parts. A cheap answer is recorded only if `keeps_any`.
    std::optional<bool> answer(Searcher& searcher, const StipulationCursor& cursor, bool is_made,
                               bool may_be_split, bool keeps_any) const;

    [[nodiscard]] Sharing sharing(Searcher& searcher, const StipulationCursor& cursor) const;
    /// Of the turns that are `dealt` in the game's position, or of the piles that they are in.
    [[nodiscard]] bool owns(const GeneralGame& game, std::size_t turn) const;

private:
    ResultStore* store_;
    Key salt_;
    NodeId root_;
};

}  // namespace dawson
