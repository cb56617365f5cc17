#include "solver/parallel/defence_ranking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace dawson {
namespace {

/// The defence has just been played. Returns whether it is beaten.
bool lengthen_trial(Searcher& searcher, const StipulationCursor& cursor, DefenceTrial& trial) {
    const std::uint64_t start = searcher.counter().nodes();
    for (int length = 2 + cursor.most % 2; length <= cursor.most; length += 2) {
        if (searcher.after(shortened(cursor, cursor.most - length))) return true;
        trial.length = length;
        trial.nodes = searcher.counter().nodes() - start;
    }
    return false;
}

}  // namespace

std::optional<bool> within_budget(Searcher& searcher, const GeneralGame& start, std::uint64_t nodes,
                                  FunctionRef<std::optional<bool>()> ask) {
    NodeCounter& counter = searcher.counter();
    const NodeCounter::ScopedLimit budget(counter, nodes);
    try {
        return ask();
    } catch (const Stopped&) {
        if (!budget.is_spent()) throw;
        searcher.game() = start;
        return std::nullopt;
    }
}

StipulationCursor shortened(StipulationCursor cursor, int half_moves) {
    cursor.least = std::max(cursor.least - half_moves, 0);
    cursor.most -= half_moves;
    return cursor;
}

std::vector<DefenceTrial> try_defences(Searcher& searcher, const StipulationCursor& cursor,
                                       std::vector<Turn> defences, std::uint64_t nodes) {
    std::vector<DefenceTrial> trials;
    trials.reserve(defences.size());
    for (Turn& defence : defences) trials.push_back({std::move(defence)});
    if (trials.size() < 2) return trials;
    const GeneralGame start = searcher.game();
    for (DefenceTrial& trial : trials) {
        const auto is_beaten = [&] {
            return along(searcher.game(), {&trial.defence, 1},
                         [&] { return lengthen_trial(searcher, cursor, trial); });
        };
        trial.is_beaten = within_budget(searcher, start, nodes, is_beaten).value_or(false);
    }
    std::stable_sort(trials.begin(), trials.end(),
                     [](const DefenceTrial& one, const DefenceTrial& other) {
                         return std::tie(one.is_beaten, other.length, one.nodes) <
                                std::tie(other.is_beaten, one.length, other.nodes);
                     });
    return trials;
}

}  // namespace dawson
