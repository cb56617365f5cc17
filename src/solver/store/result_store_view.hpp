#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "problem/setting.hpp"
#include "search/dispatch/searcher.hpp"
#include "solver/store/result_store.hpp"

namespace dawson {

/// One solve's access to a result store. It makes the keys, decides which results are worth their
/// memory, and says which turns belong to the shard. Without a store it finds and records nothing.
class ResultStoreView {
public:
    using Clock = std::chrono::steady_clock;
    using Entry = ResultStore::Entry;

    /// Which results are recorded. One that took a tenth of a second always is.
    enum class Keep : std::uint8_t {
        if_costly,  ///< If it is deep or slow, and the solve has room left in the store.
        if_room,
        always,
    };

    /// How a shard treats the turns of a step.
    enum class Sharding : std::uint8_t {
        none,     ///< It answers for them all.
        deeper,   ///< The work is divided at a later step, so every shard plays each turn.
        divided,  ///< The work is divided here: each turn belongs to one shard.
    };

    /// In half-moves. A question of this length may be cheap only because the table is warm.
    static constexpr int deep_length = 6;

    /// The store may be null. Every key covers the setting and the spec, so solves can share a
    /// store.
    ResultStoreView(ResultStore* store, const Setting& setting, const SearchSpec& spec, NodeId root,
                    std::size_t hash_bytes);

    [[nodiscard]] bool has_store() const { return store_ != nullptr; }
    /// Whether shards have done the work.
    [[nodiscard]] bool is_merged() const { return has_store() && store_->is_merged; }
    [[nodiscard]] int shards() const {
        return has_store() && store_->shard ? store_->shard->count : 1;
    }

    /// The key of `Searcher::after`, if it `asks_after`, or else of `Searcher::before`.
    [[nodiscard]] Key key(const GeneralGame& game, const StipulationCursor& cursor,
                          bool asks_after) const;
    /// The same for the position after the turns. Without a store it does not play them.
    [[nodiscard]] Key key_after(GeneralGame& game, std::span<const Turn> turns,
                                const StipulationCursor& cursor, bool asks_after) const;
    [[nodiscard]] std::optional<Entry> find(const Key& key) const {
        return has_store() ? store_->find(key) : std::nullopt;
    }
    /// `started` is when the work on the result began.
    void record(const Key& key, Entry entry, Keep keep = Keep::always,
                Clock::time_point started = {}) const;
    void forget(std::span<const Key> keys) const;
    static Entry entry_of(bool works) { return works ? Entry::works : Entry::fails; }

    /// Answers a question about the searcher's position from the store, or else by search. There is
    /// no answer if `may_be_split` and the store has it in parts.
    std::optional<bool> answer(Searcher& searcher, const StipulationCursor& cursor, bool asks_after,
                               bool may_be_split, Keep keep) const;

    /// These take the key of a position and a question, and mix the setting into it.
    [[nodiscard]] std::optional<std::string> find_value(const Key& key) const {
        return has_store() ? store_->find_value(key ^ salt_) : std::nullopt;
    }
    void record_value(const Key& key, FunctionRef<std::string()> value, Keep keep,
                      Clock::time_point started) const;

    [[nodiscard]] Sharding sharding(Searcher& searcher, const StipulationCursor& cursor) const;
    /// Whether this shard owns the turn, or the bin of turns, with this index in the position.
    [[nodiscard]] bool owns(const GeneralGame& game, std::size_t index) const;

private:
    [[nodiscard]] bool is_worth_keeping(Keep keep, Clock::time_point started) const;

    ResultStore* store_;
    NodeId root_;
    Key salt_;
    std::size_t full_size_ = 0;  ///< The size of the store at which this solve has no room left.
};

}  // namespace dawson
