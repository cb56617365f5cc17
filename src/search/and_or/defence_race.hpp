#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "search/and_or/defence_ordering.hpp"
#include "search/and_or/length_bounds.hpp"

namespace dawson {

/// With fewer turns left, a race costs more than it saves.
inline constexpr int shortest_race = 5;

/// One runner of `race_defences`. Returns its effort if it takes the lead from one with that `bar`.
template <class Stack, class Search>
std::optional<int> run_defence(Stack& stack, std::size_t index, int turns, std::optional<int> bar,
                               const Search& search) {
    const auto move = stack[index].move;
    for (int length = bar ? 3 : turns - 1;; ++length) {
        const std::optional<LengthBounds> held = search(move, length);
        if (!held) {
            stack[index].rank = -known_rank;
            return std::nullopt;
        }
        length = std::max(length, held->fails_up_to());
        if (length >= turns) return 0;
        if (bar && held->effort() + 2 > *bar * length / (turns - 1)) return std::nullopt;
        if (length == turns - 1) return held->effort();
    }
}

/// Chooses among the best-ranked defences by trying them against shorter attacks.
///
/// The first that holds with one turn less is the leader. Each of the next few is then searched at
/// growing lengths, for as long as it stays on course to be cheaper than the leader. The winner
/// gets the top rank. It changes only the order, and the searches are part of the deepening that
/// the winner would need anyway.
///
/// `search(move, turns)` gives the bounds after a defence that holds for so long, or else nothing.
/// It may use the stack above its present top.
template <class Stack, class Search>
void race_defences(Stack& stack, std::size_t first, int turns, const Search& search) {
    constexpr std::size_t most_runners = 4;
    constexpr int widest_rank_gap = 60;
    constexpr int least_effort = 32;  // See `LengthBounds::effort`.
    std::stable_sort(stack.begin() + first, stack.end(),
                     [](const auto& a, const auto& b) { return a.rank > b.rank; });
    const std::size_t end = std::min(stack.size(), first + most_runners);
    const int lowest_rank = stack[first].rank - widest_rank_gap;
    std::optional<std::size_t> leader;
    int effort = 0;
    for (std::size_t index = first; index < end; ++index) {
        if (leader && (effort < least_effort || stack[index].rank < lowest_rank)) break;
        const std::optional<int> bar = leader ? std::optional(effort) : std::nullopt;
        if (const std::optional<int> less = run_defence(stack, index, turns, bar, search)) {
            leader = index;
            effort = *less;
        }
    }
    if (leader) stack[*leader].rank = known_rank;
}

}  // namespace dawson
