#include "compose/complete/cook_finder.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "analysis/verdict/line_steps.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

constexpr int most_counted_cooks = 40;
constexpr std::size_t most_known_cooks = 400;

int cost_of_cooks(int count) {
    int cost = 0;
    for (int earlier = 0; earlier < count; ++earlier) cost += FlawFinder::cook_cost(earlier);
    return cost;
}

bool is_solution(const SchemeLine& line) { return !line.is_try && !line.is_set_play(); }

}  // namespace

const int CookFinder::most_cost = cost_of_cooks(most_counted_cooks);

CookFinder::CookFinder(const PreparedSpec& prepared, const SolvePlan& plan, const Scheme& scheme,
                       Tester& tester)
    : plan_(plan), scheme_(scheme), tester_(tester), setting_(prepared.frame) {
    std::set<const SchemeLine*> named;
    for (const SchemeLine& line : scheme.lines) {
        if (!is_solution(line)) continue;
        named.insert(plan.shows_lines(plan.root) ? intended_line(line.moves)
                                                 : intended_line({line.moves.front()}));
    }
    unnamed_ = std::max(scheme.solutions - static_cast<int>(named.size()), 0);
}

/// The first solution of the scheme that agrees with the moves as far as both go.
const SchemeLine* CookFinder::intended_line(const std::vector<SchemeMove>& moves) const {
    for (const SchemeLine& line : scheme_.lines) {
        const auto [left, right] = std::ranges::mismatch(
            line.moves, moves,
            [](const auto& one, const auto& other) { return one.is_same(other); });
        if (is_solution(line) && (left == line.moves.end() || right == moves.end())) return &line;
    }
    return nullptr;
}

int CookFinder::known_cost(FlawFinder& finder, int bound, std::vector<Flaw>* flaws) const {
    int found = 0;
    int total = 0;
    for (const Flaw& cook : known_) {
        if (total >= std::min(bound, most_cost)) break;
        if (!finder.has(cook)) continue;
        if (++found > unnamed_) total += FlawFinder::cook_cost(found - unnamed_ - 1);
        if (flaws != nullptr) flaws->push_back(cook);
    }
    return total;
}

int CookFinder::cost(std::span<const PlacedMan> men, int bound) {
    std::uint64_t hash = 0;
    for (const PlacedMan& placed : men) hash += hash_of(placed);
    Count& count = counts_[hash];
    if (!count.is_whole && count.cost < std::min(bound, most_cost)) count = solve(men, bound);
    return count.cost;
}

/// A key, or a line with a skip wherever a side moves again.
Flaw CookFinder::as_flaw(const SolutionNode& solution) const {
    Flaw cook{Flaw::Type::works, {}, first_step(plan_.spec, plan_.root).value()};
    if (!plan_.shows_lines(plan_.root)) {
        cook.moves = {SchemeMove::of(solution.turn)};
        return cook;
    }
    // A line that ends with the goal is judged by that alone, so that it may be short.
    const Ending ending = setting_.stipulation.ending;
    const bool ends_with_goal = ending == Ending::direct || ending == Ending::help;
    const int first_ply = plan_.starts.front().ply();
    for (const SolutionNode* node : main_line_of(solution)) {
        const int index = node->ply - first_ply;
        if (!ends_with_goal && index >= cook.step.most) break;
        if (index > std::ssize(cook.moves)) cook.moves.push_back(SchemeMove::skip());
        cook.moves.push_back(SchemeMove::of(node->turn));
    }
    const int last_step = static_cast<int>(cook.moves.size() + 1) % 2;
    cook.step =
        ends_with_goal ? StipulationCursor() : StipulationCursor{plan_.root, last_step, 1, 1};
    return cook;
}

void CookFinder::remember(Flaw cook) {
    const auto is_it = [&](const Flaw& other) {
        return std::ranges::equal(cook.moves, other.moves,
                                  [](const auto& one, const auto& two) { return one.allows(two); });
    };
    if (cook.moves.empty() || std::ranges::any_of(known_, is_it)) return;
    if (known_.size() < most_known_cooks) {
        known_.push_back(std::move(cook));
    } else {
        known_[oldest_++ % most_known_cooks] = std::move(cook);
    }
}

CookFinder::Count CookFinder::solve(std::span<const PlacedMan> men, int bound) try {
    int most = 1;
    while (most < most_counted_cooks && cost_of_cooks(most) < bound) ++most;
    setting_.diagram.men.assign(men.begin(), men.end());
    std::set<const SchemeLine*> matched;
    int others = 0;
    CallbackSink sink([&](const SolutionNode& solution) {
        Flaw cook = as_flaw(solution);
        const SchemeLine* line = intended_line(cook.moves);
        if (line != nullptr && matched.insert(line).second) return;
        ++others;
        if (line == nullptr) remember(std::move(cook));
    });
    SolverCache& cache = tester_.solver_cache();
    const Outcome outcome = cache.solver.list(setting_, cache.rules_for(setting_), sink,
                                              scheme_.solutions + most, tester_.limits());
    tester_.throw_if_stopped();
    const int cooks = std::min(others - unnamed_, most_counted_cooks);
    const int missing =
        scheme_.solutions - static_cast<int>(matched.size()) - std::min(others, unnamed_);
    const bool is_whole = !outcome.is_partial() && others - unnamed_ < most;
    const int cost = cost_of_cooks(cooks) + (is_whole ? 2 * flaw_cost * std::max(missing, 0) : 0);
    return {std::min(cost, most_cost), is_whole};
} catch (const InputError&) {
    return {most_cost, true};
}

}  // namespace dawson
