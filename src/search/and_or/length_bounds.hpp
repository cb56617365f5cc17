#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/key.hpp"
#include "search/and_or/and_or_search.hpp"

namespace dawson {

/// What the table knows of a position with the attacker to move. A short solution counts, so a win
/// holds for all greater lengths, and a failure for all smaller ones.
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

/// The length to search after this one has failed, on the way to `turns`. Each step is taken while
/// a longer search costs several times as much; in long, narrow play the steps grow.
constexpr int next_length(int length, int turns) {
    return length == turns ? turns + 1 : std::min(turns, length + 1 + length / 8);
}

/// The rank of a defence that the table knows to refute. One that is known to fail has the
/// opposite.
inline constexpr int known_rank = 1 << 20;

/// What a defence gains in rank by being one of the last two that refuted.
template <class Move>
int killer_rank(const std::array<Move, 2>& killers, const Move& move) {
    if (move == killers[0]) return 30;
    return move == killers[1] ? 20 : 0;
}

/// Takes the entries from `first` on off the stack, the highest `rank` first, until `test` holds
/// for the `move` of one. `test` may use the stack above them. Mostly one is enough, so none is
/// sorted.
template <class Stack, class Test>
bool any_by_rank(Stack& stack, std::size_t first, const Test& test) {
    bool found = false;
    while (!found && stack.size() > first) {
        const auto best =
            std::max_element(stack.begin() + first, stack.end(),
                             [](const auto& a, const auto& b) { return a.rank < b.rank; });
        const auto move = best->move;
        *best = stack.back();
        stack.pop_back();
        found = test(move);
    }
    stack.resize(first);
    return found;
}

/// The record of the key, or an empty one.
inline LengthBounds probe(const TranspositionTable& table, const Key& key) {
    const std::optional<std::uint32_t> data = table.find(key);
    return data ? LengthBounds(*data) : LengthBounds();
}

/// What a kernel mixes into the keys of its positions.
constexpr Key spec_key(const AndOrSpec& and_or) {
    return key_of(
        0xBA771E00 + static_cast<std::uint64_t>(and_or.form),
        std::uint64_t{and_or.goal.square} << 8 | static_cast<std::uint64_t>(and_or.goal.type));
}

}  // namespace dawson
