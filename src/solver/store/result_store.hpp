#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "core/key.hpp"

namespace dawson {

/// The results of finished work, which checkpoints and shards write to a file. A solve that is
/// given the store of earlier solves searches only what is missing from it, and prints the same.
/// Every result is a fact about a position, so a missing one costs time but never a solution. All
/// threads may use the store at once.
class ResultStore {
public:
    enum class Entry : std::uint8_t {
        fails,
        works,
        in_parts,  ///< The work item was split, and its parts have entries of their own.
    };
    using Entries = std::map<std::pair<std::uint64_t, std::uint64_t>, Entry>;
    /// Results that are more than a yes or a no, such as the probabilities of Dice.
    using Values = std::map<Entries::key_type, std::string>;

    struct Shard {
        int index = 0;
        int count = 1;
        bool operator==(const Shard&) const = default;
    };

    /// If set, a solve does only this shard's work. Its output then means nothing.
    std::optional<Shard> shard;
    /// Whether the results come from all the shards of a run.
    bool is_merged = false;

    [[nodiscard]] std::optional<Entry> find(const Key& key) const { return find_in(entries_, key); }
    [[nodiscard]] std::optional<std::string> find_value(const Key& key) const {
        return find_in(values_, key);
    }

    /// An answer replaces `in_parts`, and is itself never replaced.
    static void merge_entry(Entries& entries, const Entries::key_type& key, Entry entry) {
        Entry& known = entries.try_emplace(key, entry).first->second;
        if (known == Entry::in_parts) known = entry;
    }

    void record(const Key& key, Entry entry) {
        const std::lock_guard lock(mutex_);
        merge_entry(entries_, {key.high, key.low}, entry);
    }

    void record_value(const Key& key, std::string value) {
        const std::lock_guard lock(mutex_);
        values_.insert_or_assign({key.high, key.low}, std::move(value));
    }

    void forget(const Key& key) {
        const std::lock_guard lock(mutex_);
        entries_.erase({key.high, key.low});
    }

    [[nodiscard]] Entries entries() const {
        const std::lock_guard lock(mutex_);
        return entries_;
    }

    [[nodiscard]] Values values() const {
        const std::lock_guard lock(mutex_);
        return values_;
    }

    /// The number of entries and values.
    [[nodiscard]] std::size_t size() const {
        const std::lock_guard lock(mutex_);
        return entries_.size() + values_.size();
    }

private:
    template <class Map>
    std::optional<typename Map::mapped_type> find_in(const Map& map, const Key& key) const {
        const std::lock_guard lock(mutex_);
        const auto found = map.find({key.high, key.low});
        return found == map.end() ? std::nullopt : std::optional(found->second);
    }

    mutable std::mutex mutex_;
    Entries entries_;
    Values values_;
};

}  // namespace dawson
