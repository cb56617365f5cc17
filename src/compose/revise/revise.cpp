#include "compose/revise/revise.hpp"

#include <algorithm>
#include <optional>

#include "analysis/verdict/judge.hpp"
#include "compose/ranking/candidate.hpp"
#include "compose/ranking/merit.hpp"
#include "compose/revise/edits.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

/// Lines beyond these are not looked at for what was meant.
constexpr std::uint64_t most_old_solutions = 10'000;

/// The user's problem, and the changes that are tried on it.
class Revision {
public:
    Revision(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
             const Means& means)
        : setting_(for_composing(setting)), means_(means), solver_cache_(means.resources) {
        judgement_ =
            judge(solver_cache_, setting_,
                  {intention.solutions, intention.branching, intention.keys, {}, intention.place},
                  {.language = spelling.language}, means.limits)
                .front();
        harvest.labour.stopped = judgement_.outcome.stopped;
        if (verdict() == Verdict::sound) harvest.original = {setting_, judgement_.solutions.first};
    }

    Harvest harvest;

    [[nodiscard]] const Setting& setting() const { return setting_; }
    [[nodiscard]] Verdict verdict() const { return judgement_.verdict; }
    [[nodiscard]] int duals() const { return duals_; }

    /// Notes the intended solutions and tries, or else all that there are.
    void record_play(const Intention& intention, const MoveNotation& spelling, bool with_details) {
        ProblemQueries queries(solver_cache_, setting_, means_.limits);
        const MoveMatcher turns(setting_, queries.rules(), spelling);
        Outcome outcome;
        std::vector<SolutionNode> solutions = queries.solutions(most_old_solutions, outcome);
        std::vector<SolutionNode> failing = keep_named(solutions, intention.keys, turns);
        SolvedProblem solved(queries, std::move(solutions));
        before_ = with_details ? PlayRecord::of(solved, true) : PlayRecord{solved.solutions()};
        if (with_details) duals_ = count_duals(solved);
        before_.play.insert(before_.play.end(), failing.begin(), failing.end());
        for (SolutionNode& attempt : keep_named(before_.tries, intention.tries, turns))
            before_.tries.push_back(std::move(attempt));
        harvest.labour.stopped = harvest.labour.stopped || queries.was_stopped();
    }

    [[nodiscard]] bool has_play() const { return !before_.play.empty(); }

    /// The problem after the changes, if it is sound and keeps the key.
    std::optional<Composition> keeping_key(Tester& tester, std::vector<TwinChange> changes) const {
        return changed(tester, std::move(changes), true);
    }

    /// The same, if it has none of the old solutions.
    std::optional<Composition> changing_key(Tester& tester, std::vector<TwinChange> changes) const {
        return changed(tester, std::move(changes), false);
    }

    void run(std::uint64_t units,
             const std::function<void(Tester&, std::uint64_t, std::vector<Composition>&)>& work) {
        if (harvest.labour.stopped) return;
        const auto keep = [&](Composition made) {
            harvest.compositions.push_back(std::move(made));
            return true;
        };
        const Labour labour = run_units({units, work, keep}, means_);
        harvest.labour.tally += labour.tally;
        harvest.labour.found += labour.found;
        harvest.labour.stopped = labour.stopped;
    }

    Harvest finish(std::size_t count) {
        choose_best(harvest.compositions, count, means_);
        return std::move(harvest);
    }

private:
    /// Keeps the plays that start with a named move, if any are named, and returns the named
    /// moves that start none.
    std::vector<SolutionNode> keep_named(std::vector<SolutionNode>& plays,
                                         const std::vector<std::string>& names,
                                         const MoveMatcher& turns) const {
        if (names.empty()) return {};
        std::vector<SolutionNode> named;
        for (const std::string& name : names) {
            const std::optional<SolutionNode> turn = turns.find(name);
            if (!turn)
                throw InputError("the intended move '" + name + "' is not legal", setting_.place);
            named.push_back(*turn);
        }
        const auto drop_unless_in = [](std::vector<SolutionNode>& nodes,
                                       const std::vector<SolutionNode>& others, bool is_wanted) {
            std::erase_if(nodes, [&](const SolutionNode& node) {
                return is_wanted !=
                       std::any_of(others.begin(), others.end(), [&](const SolutionNode& other) {
                           return other.turn == node.turn;
                       });
            });
        };
        drop_unless_in(plays, named, true);
        drop_unless_in(named, plays, false);
        return named;
    }

    std::optional<Composition> changed(Tester& tester, std::vector<TwinChange> changes,
                                       bool keeps_key) const {
        Setting setting = setting_;
        if (!try_changes(changes, setting) ||
            tester.test(setting, static_cast<int>(judgement_.intended)).standing != Standing::sound)
            return std::nullopt;
        Candidate candidate(tester, setting);
        const Likeness likeness(before_, setting_.diagram.board, changes);
        for (const SolutionNode& solution : candidate.solved().solutions()) {
            if (keeps_key ? !likeness.keeps_key(solution) : likeness.repeats(solution))
                return std::nullopt;
        }
        std::vector<Loss> losses;
        if (keeps_key) losses = likeness.losses(PlayRecord::of(candidate.solved(), true));
        Composition made = candidate.quick_appraisal();
        made.losses = std::move(losses);
        made.changes = std::move(changes);
        return made;
    }

    Setting setting_;
    const Means& means_;
    SolverCache solver_cache_;
    Judgement judgement_;
    PlayRecord before_;
    int duals_ = 0;
};

void add_if_any(std::optional<Composition> made, std::vector<Composition>& found) {
    if (made) found.push_back(std::move(*made));
}

std::optional<Composition> if_intact(std::optional<Composition> made, int duals) {
    const auto is_variation = [](const Loss& loss) { return loss.part == Loss::Part::variation; };
    const bool is_intact = made && made->duals <= duals &&
                           std::none_of(made->losses.begin(), made->losses.end(), is_variation);
    return is_intact ? std::move(made) : std::nullopt;
}

}  // namespace

Harvest repair(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
               std::size_t count, const Means& means) {
    Revision revision(setting, intention, spelling, means);
    revision.record_play(intention, spelling, true);
    if (!revision.has_play() && !revision.harvest.labour.stopped) {
        throw InputError("the problem has no solution to keep; name its key after 'Intended'",
                         setting.place);
    }
    if (revision.verdict() == Verdict::sound) {
        revision.run(1, [&](Tester& tester, std::uint64_t, auto& found) {
            add_if_any(revision.keeping_key(tester, {}), found);
        });
        return revision.finish(count);
    }
    std::vector<TwinChange> changes = changes_of_one_man(revision.setting());
    const std::size_t of_men = changes.size();
    for (TwinChange& shift : shifts_of(revision.setting())) changes.push_back(std::move(shift));
    revision.run(changes.size(), [&](Tester& tester, std::uint64_t unit, auto& found) {
        add_if_any(revision.keeping_key(tester, {changes[unit]}), found);
    });
    if (!revision.harvest.compositions.empty()) return revision.finish(count);
    revision.run(of_men, [&](Tester& tester, std::uint64_t unit, auto& found) {
        for (std::size_t other = unit + 1; other < of_men; ++other) {
            if (are_independent(changes[unit], changes[other]))
                add_if_any(revision.keeping_key(tester, {changes[unit], changes[other]}), found);
        }
    });
    return revision.finish(count);
}

Harvest economise(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
                  std::size_t count, const Means& means) {
    Revision revision(setting, intention, spelling, means);
    if (revision.harvest.labour.stopped) return revision.harvest;
    if (revision.verdict() != Verdict::sound) {
        throw InputError("economy needs a sound problem, and this one is " +
                             std::string(name_of(revision.verdict())),
                         setting.place);
    }
    revision.record_play(intention, spelling, true);
    const std::vector<TwinChange> changes = lightenings_of(revision.setting());
    revision.run(changes.size(), [&](Tester& tester, std::uint64_t unit, auto& found) {
        add_if_any(if_intact(revision.keeping_key(tester, {changes[unit]}), revision.duals()),
                   found);
    });
    std::vector<Composition> singles = revision.harvest.compositions;
    sort_by_rank(singles);
    std::optional<Composition> lightest;
    revision.run(singles.empty() ? 0 : 1, [&](Tester& tester, std::uint64_t, auto&) {
        std::vector<TwinChange> kept = singles.front().changes;
        for (const TwinChange& change : changes) {
            const auto is_free = [&](const TwinChange& other) {
                return are_independent(change, other);
            };
            if (!std::all_of(kept.begin(), kept.end(), is_free)) continue;
            kept.push_back(change);
            std::optional<Composition> made =
                if_intact(revision.keeping_key(tester, kept), revision.duals());
            if (made && made->losses.size() <= singles.front().losses.size()) {
                lightest = std::move(made);
            } else {
                kept.pop_back();
            }
        }
    });
    Harvest harvest = revision.finish(count);
    if (lightest) {
        std::vector<Composition> first{std::move(*lightest)};
        choose_best(first, 1, means);
        harvest.compositions.insert(harvest.compositions.begin(), std::move(first.front()));
        if (count > 0 && harvest.compositions.size() > count) harvest.compositions.pop_back();
    }
    return harvest;
}

Harvest find_twins(const Setting& setting, const Intention& intention, const MoveNotation& spelling,
                   std::size_t count, const Means& means) {
    Revision revision(setting, intention, spelling, means);

    revision.record_play(intention, spelling, false);
    const std::vector<TwinChange> changes = twinnings_of(revision.setting());
    revision.run(changes.size(), [&](Tester& tester, std::uint64_t unit, auto& found) {
        add_if_any(revision.changing_key(tester, {changes[unit]}), found);
    });
    return revision.finish(count);
}

}  // namespace dawson
