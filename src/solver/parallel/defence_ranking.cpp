#include "solver/parallel/defence_ranking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "solver/parallel/node_budget.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

/// The defence has just been played. Returns whether some length beats it.
bool deepen(Searcher& searcher, const StipulationCursor& cursor, RankedDefence& defence) {
    const std::uint64_t start = searcher.counter().nodes();
    for (int length = 2 + cursor.most % 2; length <= cursor.most; length += 2) {
        if (searcher.after(shortened(cursor, cursor.most - length))) return true;
        defence.length = length;
        defence.nodes = searcher.counter().nodes() - start;
    }
    return false;
}

}  // namespace

StipulationCursor shortened(StipulationCursor cursor, int half_moves) {
    cursor.least = std::max(cursor.least - half_moves, 0);
    cursor.most -= half_moves;
    return cursor;
}

std::vector<RankedDefence> rank_defences(Searcher& searcher, const StipulationCursor& cursor,
                                         std::vector<Turn> defences, std::uint64_t nodes,
                                         std::chrono::steady_clock::time_point deadline) {
    std::vector<RankedDefence> ranked;
    ranked.reserve(defences.size());
    for (Turn& turn : defences) ranked.push_back({std::move(turn)});
    if (ranked.size() < 2) return ranked;
    const GeneralGame start = searcher.game();
    for (RankedDefence& defence : ranked) {
        if (std::chrono::steady_clock::now() >= deadline) break;
        const auto is_beaten = [&] {
            return after_turn(searcher.game(), defence.turn,
                              [&] { return deepen(searcher, cursor, defence); });
        };
        defence.is_beaten = within_budget(searcher, start, nodes, is_beaten).value_or(false);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const RankedDefence& one, const RankedDefence& other) {
                         return std::tie(one.is_beaten, other.length, one.nodes) <
                                std::tie(other.is_beaten, one.length, other.nodes);
                     });
    return ranked;
}

}  // namespace dawson
