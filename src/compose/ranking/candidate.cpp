#include "compose/ranking/candidate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "compose/ranking/merit.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

constexpr int idle_man_points = -25;
constexpr int try_points = 1;
constexpr int most_tries = 5;
constexpr std::size_t most_fully_appraised = 20;

std::vector<SolutionNode> all_solutions(Tester& tester, ProblemQueries& queries) {
    Outcome outcome;
    std::vector<SolutionNode> solutions = queries.solutions(Solver::no_limit, outcome);
    tester.throw_if_stopped();
    return solutions;
}

auto rank_of(const Composition& one) {
    const auto variations =
        std::count_if(one.losses.begin(), one.losses.end(),
                      [](const Loss& loss) { return loss.part == Loss::Part::variation; });
    return std::tuple(variations, one.losses.size(), one.changes.size(), -one.merit.score());
}

}  // namespace

Candidate::Candidate(Tester& tester, const Setting& setting)
    : tester_(tester),
      queries_(tester.inquire(setting)),
      solved_(queries_, all_solutions(tester, queries_)) {}

double Candidate::closeness(const std::vector<ThemeUse>& wishes) {
    double sum = 0;
    for (const ThemeUse& wish : wishes)
        sum += std::min(wish.theme->measure(solved_) / wish.amount, 1.0);
    tester_.throw_if_stopped();
    return wishes.empty() ? 1 : sum / static_cast<double>(wishes.size());
}

Composition Candidate::appraisal(bool with_phases) {
    Composition made{queries_.setting(), solved_.solutions(), themes_of(solved_, with_phases),
                     count_duals(solved_)};
    made.merit = merit_of(solved_, made.themes, made.duals);
    tester_.throw_if_stopped();
    return made;
}

Composition Candidate::quick_appraisal() { return appraisal(false); }

Composition Candidate::full_appraisal() {
    Composition made = appraisal(true);
    std::vector<Merit::Item>& items = made.merit.items;
    const std::vector<SolutionNode>& tries = solved_.tries();
    const auto quiet_tries =
        static_cast<int>(std::count_if(tries.begin(), tries.end(), [](const SolutionNode& attempt) {
            return !attempt.gives_check;
        }));
    if (quiet_tries > 0) {
        items.push_back({quiet_tries == 1 ? "a try" : fmt::format("{} tries", quiet_tries),
                         std::min(quiet_tries, most_tries) * try_points});
    }
    const Diagram& diagram = made.setting.diagram;
    const std::size_t reasons = items.size();
    for (std::size_t man = 0; man < diagram.men.size(); ++man) {
        if (!can_spare(man)) continue;
        items.push_back({square_name(diagram.board, diagram.men[man].square) + " is not needed",
                         idle_man_points});
    }
    if (items.size() == reasons) items.push_back({"every man is needed", 0});
    tester_.throw_if_stopped();
    return made;
}

bool Candidate::can_spare(std::size_t man) {
    Setting lighter = queries_.setting();
    std::vector<PlacedMan>& men = lighter.diagram.men;
    if (lighter.stipulation.uses(GoalType::diagram) ||
        queries_.rules()->start.at(men[man].square).is_royal())
        return false;
    men.erase(men.begin() + static_cast<std::ptrdiff_t>(man));
    const auto solutions = static_cast<int>(solved_.solutions().size());
    if (tester_.test(lighter, solutions).standing != Standing::sound) return false;
    Candidate other(tester_, lighter);
    const PlayRecord before = PlayRecord::of(solved_, false);
    const std::vector<TwinChange> no_shift;
    const Likeness likeness(before, lighter.diagram.board, no_shift);
    const std::vector<SolutionNode>& keys = other.solved().solutions();
    const bool is_intact =
        std::all_of(keys.begin(), keys.end(),
                    [&](const SolutionNode& key) { return likeness.keeps_key(key); }) &&
        likeness.losses(PlayRecord::of(other.solved(), false)).empty() &&
        count_duals(other.solved()) <= count_duals(solved_);
    tester_.throw_if_stopped();
    return is_intact;
}

void sort_by_rank(std::vector<Composition>& compositions) {
    std::stable_sort(compositions.begin(), compositions.end(),
                     [](const Composition& one, const Composition& other) {
                         return rank_of(one) < rank_of(other);
                     });
}

void choose_best(std::vector<Composition>& compositions, std::size_t count, const Means& means) {
    sort_by_rank(compositions);
    if (count > 0 && compositions.size() > count) compositions.resize(count);
    std::vector<Composition> best;
    const auto appraise = [&](Tester& tester, std::uint64_t unit, std::vector<Composition>& found) {
        const Composition& quick = compositions[unit];
        Composition full = Candidate(tester, quick.setting).full_appraisal();
        full.changes = quick.changes;
        full.losses = quick.losses;
        found.push_back(std::move(full));
    };
    const auto keep = [&](Composition full) {
        best.push_back(std::move(full));
        return true;
    };
    if (run_units({std::min(compositions.size(), most_fully_appraised), appraise, keep}, means)
            .stopped)
        return;
    sort_by_rank(best);
    std::move(best.begin(), best.end(), compositions.begin());
}

}  // namespace dawson
