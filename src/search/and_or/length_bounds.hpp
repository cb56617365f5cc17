#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/key.hpp"
#include "search/and_or/and_or_search.hpp"

namespace dawson {

/// A table entry of the AND/OR search: the greatest length at which the attacker fails, and the
/// least at which it wins. A short solution counts, so a win holds for all greater lengths and a
/// failure for all smaller ones.
class LengthBounds {
public:
    LengthBounds() = default;
    explicit LengthBounds(std::uint32_t data)
        : fails_up_to_(data % 0x10000), wins_from_(data / 0x10000) {}

    [[nodiscard]] std::uint32_t data() const { return wins_from_ * 0x10000 + fails_up_to_; }

    [[nodiscard]] bool wins(int turns) const {
        return turns >= static_cast<int>(wins_from_) && wins_from_ != never;
    }
    [[nodiscard]] bool fails(int turns) const { return turns <= fails_up_to(); }
    [[nodiscard]] int fails_up_to() const { return static_cast<int>(fails_up_to_); }

    void note(int turns, bool won) {
        const auto length = static_cast<std::uint32_t>(turns);
        if (length >= never) return;
        if (won) {
            wins_from_ = std::min(wins_from_, length);
        } else {
            fails_up_to_ = std::max(fails_up_to_, length);
        }
    }

private:
    static constexpr std::uint32_t never = 0xFFFF;

    std::uint32_t fails_up_to_ = 0;
    std::uint32_t wins_from_ = never;
};

/// The next length of iterative deepening on the way to `turns`. The step is one at first. It grows
/// in long play, which is narrow, so that one more move costs little.
constexpr int next_length(int length, int turns) {
    return length == turns ? turns + 1 : std::min(turns, length + 1 + length / 8);
}

/// The bounds that the table holds for the key, or none.
inline LengthBounds probe(const TranspositionTable& table, const Key& key) {
    const std::optional<std::uint32_t> data = table.find(key);
    return data ? LengthBounds(*data) : LengthBounds();
}

/// Mixed into the keys of positions, so that different questions have different entries.
constexpr Key spec_key(const AndOrSpec& and_or) {
    return key_of(
        0xBA771E00 + static_cast<std::uint64_t>(and_or.form),
        std::uint64_t{and_or.goal.square} << 8 | static_cast<std::uint64_t>(and_or.goal.type));
}

}  // namespace dawson
