#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/cache/archive.hpp"
#include "search/endgame/tables/endgame_table.hpp"

namespace dawson {

/// What is proven of a position's length. An upper bound of `never_in_table` says nothing.
struct TableBounds {
    TableLength lower = 0;
    TableLength upper = never_in_table;

    [[nodiscard]] bool decides(int turns) const { return upper <= turns || lower > turns; }
};

/// The proof numbers of the defender's escape and of the attacker's win. One that is 0 is settled.
using EscapeNumbers = std::array<std::uint32_t, 2>;

/// The transposition table of `ForcedPlaySearch`. It holds whole positions, so it has no false
/// hits. Once it may not grow, it forgets what was cheapest to find.
class BoundsTable {
public:
    struct Entry {
        CompactPosition position;  ///< Without men if the entry is free.
        EscapeNumbers numbers{};   ///< Both 0 if there are none.
        TableBounds bounds;
        std::uint8_t work = 0;  ///< The logarithm of the nodes that it took.
    };

    [[nodiscard]] const Entry* find(const CompactPosition& position) const {
        const Entry* first = &entries_[index_of(position)];
        for (const Entry* entry = first; entry != first + window; ++entry) {
            if (entry->position == position) return entry;
            if (entry->position.size() == 0) break;
        }
        return nullptr;
    }
    void prefetch(const CompactPosition& position) const {
        __builtin_prefetch(&entries_[index_of(position)]);
    }

    /// The position's entry, which is made if there is none.
    Entry& store(const CompactPosition& position, std::uint64_t nodes);

    [[nodiscard]] bool is_crowded() const { return 2 * used_ > entries_.size(); }
    /// Doubles the table.
    void grow();
    [[nodiscard]] std::size_t bytes() const { return entries_.size() * sizeof(Entry); }
    void archive(Archive& archive);

private:
    /// A position is in one of so many entries in a row.
    static constexpr std::size_t window = 6;
    static constexpr std::size_t first_size = 1024;

    [[nodiscard]] std::size_t index_of(const CompactPosition& position) const {
        return position.hash() & (entries_.size() - window - 1);
    }

    std::vector<Entry> entries_{first_size + window};  ///< A power of two, and the window.
    std::size_t used_ = 0;
};

}  // namespace dawson
