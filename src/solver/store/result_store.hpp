#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "core/key.hpp"

namespace dawson {

/// The answers to units of work. Unlike the table it loses nothing that is still needed, so a solve
/// that is given the ledger of earlier ones does only what they left undone, and still prints all
/// that it would. All threads may use it at once.
class ResultStore {
public:
    enum class Entry : std::uint8_t {
        fails,
        works,
        in_parts,  ///< The unit was split, and its parts have entries of their own.
    };
    using Entries = std::map<std::pair<std::uint64_t, std::uint64_t>, Entry>;

    /// Which of the units a solve takes on.
    struct Shard {
        int index = 0;
        int count = 1;
        bool operator==(const Shard&) const = default;
    };

    /// Of a shard, whose output is then worthless: only its entries count.
    std::optional<Shard> shard;
    /// Whether the entries come from shards.
    bool is_merged = false;

    [[nodiscard]] std::optional<Entry> find(const Key& key) const {
        const std::lock_guard lock(mutex_);
        const auto found = entries_.find({key.high, key.low});
        return found == entries_.end() ? std::nullopt : std::optional(found->second);
    }

    /// An answer replaces `in_parts`, and is never replaced.
    static void merge_entry(Entries& entries, const Entries::key_type& key, Entry entry) {
        Entry& known = entries.try_emplace(key, entry).first->second;
        if (known == Entry::in_parts) known = entry;
    }

    void record(const Key& key, Entry entry) {
        const std::lock_guard lock(mutex_);
        merge_entry(entries_, {key.high, key.low}, entry);
    }

    void forget(const Key& key) {
        const std::lock_guard lock(mutex_);
        entries_.erase({key.high, key.low});
    }

    [[nodiscard]] Entries entries() const {
        const std::lock_guard lock(mutex_);
        return entries_;
    }

private:
    mutable std::mutex mutex_;
    Entries entries_;
};

}  // namespace dawson
