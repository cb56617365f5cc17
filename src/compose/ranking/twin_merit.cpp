#include "compose/ranking/twin_merit.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "analysis/score/score_parts.hpp"

namespace dawson {
namespace {

namespace twin_points {
constexpr double all_new = 60;
constexpr double full_match = 40;
constexpr int zilahi = 25;
constexpr int exchange_of_functions = 10;
constexpr int more_than_one_man = -10;
}  // namespace twin_points

/// The share of the twin's moves that the original does not have, whichever square they come from.
double share_of_new_turns(const std::vector<LineSummary>& original,
                          const std::vector<LineSummary>& twin) {
    const auto arrivals_of = [](const std::vector<LineSummary>& lines) {
        std::set<TurnId> arrivals;
        for (const LineSummary& line : lines) {
            for (TurnId turn : line.turns) {
                turn.origin = no_square;
                arrivals.insert(turn);
            }
        }
        return arrivals;
    };
    const std::set<TurnId> old = arrivals_of(original);
    const std::set<TurnId> now = arrivals_of(twin);
    const auto fresh =
        std::ranges::count_if(now, [&](const TurnId& turn) { return !old.contains(turn); });
    return static_cast<double>(fresh) / static_cast<double>(now.size());
}

/// The share of the twin's lines that are old ones, moved or turned with all the men.
double share_of_moved_lines(const std::vector<LineSummary>& original,
                            const std::vector<LineSummary>& twin) {
    const auto moved = std::ranges::count_if(twin, [&](const LineSummary& line) {
        return std::ranges::any_of(
            original, [&](const LineSummary& old) { return are_congruent(old, line); });
    });
    return static_cast<double>(moved) / static_cast<double>(twin.size());
}

bool changes_one_man(const TwinChange& change) {
    return change.type == TwinType::move || change.type == TwinType::add ||
           change.type == TwinType::remove;
}

}  // namespace

Merit twin_merit(const std::vector<LineSummary>& original, const std::vector<LineSummary>& twin,
                 const std::vector<TwinChange>& changes) {
    if (original.empty() || twin.empty()) return {};
    double match = 0;
    bool is_zilahi = false;
    bool has_exchange = false;
    for (const LineSummary& line : twin) {
        const auto ends_alike = [&](const LineSummary& old) {
            return old.turns.back() == line.turns.back();
        };
        if (std::ranges::any_of(original, ends_alike)) continue;
        double best = 0;
        for (const LineSummary& old : original) {
            best = std::max(best, match_of(old, line));
            is_zilahi = is_zilahi || mating_men_captured(old, line) == 2;
            has_exchange = has_exchange || exchange_functions(old, line);
        }
        match += best / static_cast<double>(twin.size());
    }
    const double novelty =
        std::min(share_of_new_turns(original, twin), 1 - share_of_moved_lines(original, twin));
    const auto rounded = [](double points) { return static_cast<int>(std::lround(points)); };
    const bool are_single_lines = original.size() == 1 && twin.size() == 1;
    ScoreSheet sheet;
    sheet.add_if(true, rounded(novelty * twin_points::all_new), "new play");
    sheet.add_if(true, rounded(match * twin_points::full_match), "matches the diagram's play");
    sheet.add_if(are_single_lines && is_zilahi, twin_points::zilahi, "a Zilahi with the diagram");
    sheet.add_if(are_single_lines && has_exchange, twin_points::exchange_of_functions,
                 "exchanges functions with the diagram");
    sheet.add_if(!std::ranges::all_of(changes, changes_one_man), twin_points::more_than_one_man,
                 "not a change of one man");
    return sheet.merit;
}

}  // namespace dawson
