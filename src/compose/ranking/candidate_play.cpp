#include "compose/ranking/candidate_play.hpp"

#include <algorithm>
#include <utility>

#include "analysis/verdict/judge.hpp"
#include "compose/ranking/best_compositions.hpp"
#include "compose/ranking/merit.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

constexpr int idle_man_points = -25;
constexpr std::size_t most_fully_evaluated = 20;

std::vector<SolutionNode> list_solutions(Tester& tester, ProblemQueries& queries,
                                         std::uint64_t limit) {
    Outcome outcome;
    std::vector<SolutionNode> solutions = queries.solutions(limit, outcome);
    tester.throw_if_stopped();
    return solutions;
}

/// Whether the lines after `Play` hold in a setting that is otherwise sound.
bool has_play(Tester& tester, const Setting& setting, int solutions,
              std::vector<PlayLine> play) try {
    std::erase_if(play, [](const PlayLine& line) { return line.follows_intended; });
    if (play.empty()) return true;
    const Intention intention{.solutions = solutions, .lines = std::move(play)};
    return judge(tester.solver_cache(), setting, intention, {}, tester.limits()).front().verdict ==
           Verdict::sound;
} catch (const InputError&) {
    return false;
}

}  // namespace

double closeness_to(const std::vector<ThemeUse>& wanted, SolvedProblem& solved) {
    double sum = 0;
    for (const ThemeUse& use : wanted)
        sum += std::min(use.theme->measure(solved) / use.amount, 1.0);
    return wanted.empty() ? 1 : sum / static_cast<double>(wanted.size());
}

Candidate::Candidate(Tester& tester, const Setting& setting, std::uint64_t most_solutions)
    : tester_(tester),
      queries_(tester.queries_for(setting)),
      solved_(queries_, list_solutions(tester, queries_, most_solutions)) {
    solved_.game().set_stop_check([&tester] { return tester.is_stopped(); });
}

double Candidate::closeness(const std::vector<ThemeUse>& wanted) {
    const double value = closeness_to(wanted, solved_);
    tester_.throw_if_stopped();
    return value;
}

Composition Candidate::evaluation(bool with_phases) {
    Composition made{queries_.setting(), solved_.solutions(), themes_of(solved_, with_phases),
                     count_duals(solved_)};
    made.merit = composed_merit(solved_, made.themes, with_phases);
    tester_.throw_if_stopped();
    return made;
}

Composition Candidate::full_evaluation(const std::vector<PlayLine>& play) {
    Composition made = evaluation(true);
    std::vector<Merit::Item>& items = made.merit.items;
    const Diagram& diagram = made.setting.diagram;
    const std::size_t reasons = items.size();
    for (std::size_t man = 0; man < diagram.men.size(); ++man) {
        if (!can_spare(man, play)) continue;
        items.push_back({square_name(diagram.board, diagram.men[man].square) + " is not needed",
                         idle_man_points});
    }
    if (items.size() == reasons) items.push_back({"every man is needed", 0});
    tester_.throw_if_stopped();
    return made;
}

bool Candidate::can_spare(std::size_t man, const std::vector<PlayLine>& play) {
    Setting lighter = queries_.setting();
    std::vector<PlacedMan>& men = lighter.diagram.men;
    if (lighter.stipulation.uses(GoalType::diagram) ||
        queries_.rules()->start.at(men[man].square).is_royal())
        return false;
    men.erase(men.begin() + static_cast<std::ptrdiff_t>(man));
    const auto solutions = static_cast<int>(solved_.solutions().size());
    if (tester_.test(lighter, solutions).soundness != Soundness::sound) return false;
    Candidate other(tester_, lighter);
    const PlayRecord before = PlayRecord::of(solved_, false);
    const std::vector<TwinChange> no_shift;
    const PlayComparison comparison(before, lighter.diagram.board, no_shift);
    const std::vector<SolutionNode>& keys = other.solved().solutions();
    const bool is_intact =
        std::all_of(keys.begin(), keys.end(),
                    [&](const SolutionNode& key) { return comparison.keeps_key(key); }) &&
        comparison.losses(PlayRecord::of(other.solved(), false)).empty() &&
        count_duals(other.solved()) <= count_duals(solved_) &&
        has_play(tester_, lighter, solutions, play) && !has_more_content_than(other);
    tester_.throw_if_stopped();
    return is_intact;
}

/// A theme that comes by chance does not pay for a man that is otherwise idle.
bool Candidate::has_more_content_than(Candidate& lighter) {
    return lighter.closeness(themes_of(solved_)) < 1 &&
           lighter.evaluation(true).merit.score() < evaluation(true).merit.score();
}

void add_twin_merit(const Merit& merit, Composition& twin) {
    twin.as_twin = merit;
    twin.merit.items.insert(twin.merit.items.begin(), merit.items.begin(), merit.items.end());
}

void evaluate_best(std::vector<Composition>& compositions, const ComposeContext& context) {
    if (compositions.empty()) return;
    std::vector<Composition> best;
    const auto evaluate = [&](Tester& tester, std::uint64_t unit, Emit emit) {
        const Composition& quick = compositions[unit];
        Composition full = Candidate(tester, quick.setting).full_evaluation(quick.play);
        full.changes = quick.changes;
        full.losses = quick.losses;
        full.play = quick.play;
        add_twin_merit(quick.as_twin, full);
        emit(std::move(full));
    };
    const auto keep = [&](Composition full) {
        best.push_back(std::move(full));
        return true;
    };
    const UnitPlan plan{std::min(compositions.size(), most_fully_evaluated), evaluate, keep};
    if (run_units(plan, compositions.front().setting.diagram.board, context).stopped) return;
    sort_by_rank(best);
    std::move(best.begin(), best.end(), compositions.begin());
}

}  // namespace dawson
