#include "search/endgame/bounds_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace dawson {

BoundsTable::Entry& BoundsTable::store(const CompactPosition& position, std::uint64_t nodes) {
    Entry* first = &entries_[index_of(position)];
    Entry* chosen = first;
    for (Entry* entry = first; entry != first + window; ++entry) {
        const bool is_its_place = entry->position == position || entry->position.size() == 0;
        if (is_its_place || entry->work < chosen->work) chosen = entry;
        if (is_its_place) break;
    }
    if (chosen->position.size() == 0) ++used_;
    if (!(chosen->position == position)) *chosen = {.position = position};
    chosen->work = std::max<std::uint8_t>(chosen->work, std::bit_width(nodes));
    return *chosen;
}

void BoundsTable::grow() {
    const std::vector<Entry> old =
        std::exchange(entries_, std::vector<Entry>(2 * entries_.size() - window));
    used_ = 0;
    for (const Entry& entry : old) {
        if (entry.position.size() > 0) store(entry.position, 0) = entry;
    }
}

void BoundsTable::archive(Archive& archive) {
    archive.values(entries_);
    archive.value(used_);
}

}  // namespace dawson
