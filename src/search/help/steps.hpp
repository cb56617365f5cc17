#pragma once

#include <algorithm>
#include <optional>

#include "core/side.hpp"
#include "search/help/help_search.hpp"

// The moves of a line are counted down in steps. They are its turns and, with a `helped` end, the
// other side's turn. So the last step always reaches the goal, or forces the other side to.

namespace dawson::help {

inline int steps_of(const HelpSpec& play, int turns) {
    return turns + (play.end == HelpSpec::End::helped ? 1 : 0);
}

/// Whether the side that moves with so many steps left also makes the next step.
inline bool moves_again(const HelpSpec& play, int steps) {
    return play.is_series && steps > steps_of(play, 1);
}

/// How many moves each side has left in a line, and which side makes the move that reaches the
/// goal.
struct MoveBudget {
    MoveBudget(const HelpSpec& play, Side first, int steps) {
        // The last step of a helped series is the other side's, which is then the one to move.
        const int own = play.is_series ? std::max(steps - steps_of(play, 0), 1) : (steps + 1) / 2;
        moves[first] = own;
        moves[opponent(first)] = steps - own;
        const bool ends_with_first = play.is_series ? own == steps : steps % 2 == 1;
        last = ends_with_first ? first : opponent(first);
        if (play.end != HelpSpec::End::forced) return;
        last = opponent(last);
        ++moves[last];
    }

    BySide<int> moves;
    Side last;
};

/// The key under which the table holds whether a position has a line of so many steps.
inline Key question_key(const HelpSpec& play, int steps) {
    constexpr std::uint64_t line = std::uint64_t{0x11E5} << 48;
    const auto form = static_cast<std::uint64_t>(play.end) << 1 | (play.is_series ? 1 : 0);
    const auto goal = static_cast<std::uint64_t>(play.goal.type) << 32 | play.goal.square;
    return key_of(line | form << 40 | goal, static_cast<std::uint64_t>(steps));
}

/// The answer that the table holds under the key, or else that of `search`, which is then stored.
template <class Search>
bool cached(TranspositionTable& table, const NodeCounter& counter, const Key& key,
            const Search& search) {
    if (const std::optional<std::uint32_t> known = table.find(key)) return *known != 0;
    const std::uint64_t nodes = counter.nodes();
    const bool found = search();
    table.store(key, found ? 1 : 0, counter.nodes() - nodes);
    return found;
}

}  // namespace dawson::help
