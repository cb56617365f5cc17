#include "compose/revise/revise.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "analysis/verdict/judge.hpp"
#include "compose/model/compose_spec.hpp"
#include "compose/ranking/best_compositions.hpp"
#include "compose/ranking/candidate_play.hpp"
#include "compose/ranking/merit.hpp"
#include "compose/ranking/twin_merit.hpp"
#include "compose/revise/edits.hpp"
#include "compose/scheme/scheme_reader.hpp"
#include "compose/scheme/scheme_writer.hpp"
#include "core/node_counter.hpp"
#include "notation/intended/intention.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

/// Of a badly cooked problem, only the first solutions are compared with those of a changed one.
std::uint64_t most_old_solutions(const Stipulation& stipulation) {
    constexpr std::uint64_t most_moves_in_all = 100'000;
    return most_moves_in_all / std::max(stipulation.moves, 10);
}

/// Reduces `plays` to those that start with a named move, if any is named. Returns the named moves
/// that start none of them.
std::vector<SolutionNode> keep_named(std::vector<SolutionNode>& plays,
                                     std::vector<SolutionNode> named) {
    const auto is_in = [](const std::vector<SolutionNode>& nodes, const SolutionNode& node) {
        return std::ranges::find(nodes, node.turn, &SolutionNode::turn) != nodes.end();
    };
    if (!named.empty())
        std::erase_if(plays, [&](const SolutionNode& play) { return !is_in(named, play); });
    std::erase_if(named, [&](const SolutionNode& move) { return is_in(plays, move); });
    return named;
}

/// The user's problem, and the best of the changes that have been tried on it.
class Revision {
public:
    /// What a changed problem must do with the solutions of the original.
    enum class Keys : std::uint8_t { keep, change };

    Revision(const Twin& twin, Language language, Keys keys, std::size_t count,
             const ComposeContext& context)
        : setting_(for_composing(twin.setting)),
          keys_(keys),
          context_(context),
          best_(count, context.result_bytes()) {
        try {
            if (keys == Keys::keep) read_play(twin.intention, language);
            examine(with_first_moves(twin.intention, setting_), language);
        } catch (const Stopped&) {
            stats_.stopped = true;
        }
    }

    [[nodiscard]] const Setting& setting() const { return setting_; }
    [[nodiscard]] bool is_stopped() const { return stats_.stopped; }
    [[nodiscard]] Verdict verdict() const { return verdict_; }
    [[nodiscard]] bool has_play() const { return !before_.play.empty(); }
    [[nodiscard]] BestCompositions& best() { return best_; }

    /// The problem after the changes, if it is sound and keeps or changes the keys as required.
    std::optional<Composition> changed(Tester& tester, std::vector<TwinChange> changes) const {
        Setting setting = setting_;
        tester.wants_distinct = wants_distinct_;
        if (!try_changes(changes, setting) ||
            tester.test(setting, solutions_).soundness != Soundness::sound)
            return std::nullopt;
        std::optional<std::vector<PlayLine>> play = kept_play(tester, setting, changes);
        if (!play) return std::nullopt;
        Candidate candidate(tester, setting);
        const PlayComparison comparison(before_, setting_.diagram.board, changes);
        for (const SolutionNode& solution : candidate.solved().solutions()) {
            if (keys_ == Keys::keep ? !play_names_keys_ && !comparison.keeps_key(solution)
                                    : comparison.repeats(solution))
                return std::nullopt;
        }
        std::vector<Loss> losses;
        if (keys_ == Keys::keep)
            losses = comparison.losses(PlayRecord::of(candidate.solved(), true));
        Composition made = candidate.evaluation();
        if (keys_ == Keys::change)
            add_twin_merit(twin_merit(old_lines_, line_summaries(candidate.solved()), changes),
                           made);
        made.losses = std::move(losses);
        made.play = std::move(*play);
        made.changes = std::move(changes);
        return made;
    }

    /// The same, if it also keeps every variation and has no new dual.
    std::optional<Composition> intact(Tester& tester, std::vector<TwinChange> changes) const {
        std::optional<Composition> made = changed(tester, std::move(changes));
        const auto is_variation = [](const Loss& loss) {
            return loss.part == Loss::Part::variation;
        };
        if (made && (made->duals > duals_ || std::ranges::any_of(made->losses, is_variation)))
            made.reset();
        return made;
    }

    void run(std::uint64_t units, const std::function<void(Tester&, std::uint64_t, Emit)>& work) {
        if (stats_.stopped) return;
        const auto keep = [&](Composition made) {
            best_.add(std::move(made));
            return true;
        };
        const ComposeStats stats = run_units({units, work, keep}, setting_.diagram.board, context_);
        stats_.tally += stats.tally;
        stats_.found += stats.found;
        stats_.stopped = stats.stopped;
    }

    /// Tries each edit by itself, with `changed` or `intact`.
    void try_each(const EditList& edits, decltype(&Revision::changed) test = &Revision::changed) {
        run(edits.size(), [&](Tester& tester, std::uint64_t unit, Emit emit) {
            const std::optional<TwinChange> edit = edits.at(unit);
            if (!edit) return;
            if (auto made = (this->*test)(tester, {*edit})) emit(std::move(*made));
        });
    }

    ComposeResults results() && {
        ComposeResults results = std::move(best_).results(stats_);
        evaluate_best(results.compositions, context_);
        results.original = std::move(original_);
        return results;
    }

private:
    /// The lines after `Play` must be kept, whereas the tries after `Intended` may be lost.
    void read_play(Intention intention, Language language) {
        std::erase_if(intention.lines, [](const PlayLine& line) { return line.follows_intended; });
        if (intention.lines.empty()) return;
        intention.tries.clear();
        play_names_keys_ = !with_first_moves({.lines = intention.lines}, setting_).keys.empty();
        const ComposeSpec spec{.frame = setting_, .intention = intention, .language = language};
        scheme_ = read_scheme(PreparedSpec(spec, context_.limits), context_.limits);
    }

    /// The lines after `Play` as the changed setting has them; nothing if one of them fails there.
    std::optional<std::vector<PlayLine>> kept_play(Tester& tester, const Setting& setting,
                                                   const std::vector<TwinChange>& changes) const
        try {
        if (!scheme_) return std::vector<PlayLine>();
        const bool shifts = !changes.empty() && changes.front().type == TwinType::shift;
        const SchemeText text = write_scheme(
            shifts ? transformed(*scheme_, changes.front(), setting.diagram.board) : *scheme_,
            setting, tester.solver_cache().rules_for(setting));
        const bool holds = text.is_playable && judge(tester.solver_cache(), setting, text.intention,
                                                     {}, tester.limits())
                                                       .front()
                                                       .verdict == Verdict::sound;
        tester.throw_if_stopped();
        return holds ? std::optional(text.intention.lines) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;  // A square of the play has left the board.
    }

    /// Judges the problem, and records the intended solutions and tries, or else all that it has.
    void examine(const Intention& intention, Language language) {
        const auto throw_if_stopped = [&] {
            if (context_.is_stopped()) throw Stopped{};
        };
        SolverCache solver_cache(context_.resources);
        Intention without_tries = intention;
        without_tries.tries.clear();
        const Judgement judgement =
            judge(solver_cache, setting_, without_tries, {.language = language}, context_.limits)
                .front();
        throw_if_stopped();
        verdict_ = judgement.verdict;
        solutions_ = static_cast<int>(judgement.intended);
        wants_distinct_ = keys_ == Keys::change && intention.branching.empty();

        ProblemQueries queries(solver_cache, setting_, context_.limits);
        const auto find_all = [&](const std::vector<std::string>& names) {
            std::vector<SolutionNode> moves;
            for (const std::string& name : names) {
                const auto move =
                    MoveMatcher(setting_, queries.rules(), language, context_.limits).find(name);
                throw_if_stopped();
                if (!move)
                    throw InputError("the intended move '" + name + "' is not legal",
                                     intention.place);
                moves.push_back(*move);
            }
            return moves;
        };
        Outcome outcome;
        std::vector<SolutionNode> solutions =
            queries.solutions(most_old_solutions(setting_.stipulation), outcome);
        throw_if_stopped();
        if (verdict_ == Verdict::sound) original_ = {setting_, solutions};
        const std::vector<SolutionNode> failing = keep_named(solutions, find_all(intention.keys));
        if (keys_ == Keys::keep) {
            SolvedProblem solved(queries, std::move(solutions));
            before_ = PlayRecord::of(solved, true);
            duals_ = count_duals(solved);
        } else {
            before_.play = solutions;
            if (verdict_ == Verdict::sound) {
                SolvedProblem solved(queries, std::move(solutions));
                solved.game().set_stop_check([this] { return context_.is_stopped(); });
                old_lines_ = line_summaries(solved);
            }
        }
        before_.play.insert(before_.play.end(), failing.begin(), failing.end());
        for (SolutionNode& attempt : keep_named(before_.tries, find_all(intention.tries)))
            before_.tries.push_back(std::move(attempt));
        throw_if_stopped();
    }

    Setting setting_;
    Keys keys_;
    const ComposeContext& context_;
    BestCompositions best_;
    ComposeStats stats_;
    Verdict verdict_ = Verdict::unknown;
    int solutions_ = 1;
    std::optional<Composition> original_;
    PlayRecord before_;
    std::vector<LineSummary> old_lines_;  ///< For twins of a sound problem.
    int duals_ = 0;
    bool wants_distinct_ = false;
    std::optional<Scheme> scheme_;  ///< If there are lines after `Play`.
    bool play_names_keys_ = false;
};

/// Starts from the best single lightening, and greedily adds each other one that loses no more.
std::optional<Composition> combine(const Revision& revision, const Composition& first,
                                   const EditList& edits, Tester& tester) {
    std::optional<Composition> lightest;
    std::vector<TwinChange> kept = first.changes;
    for (std::uint64_t index = 0; index < edits.size(); ++index) {
        const std::optional<TwinChange> edit = edits.at(index);
        const auto is_free = [&](const TwinChange& other) { return are_independent(*edit, other); };
        if (!edit || !std::ranges::all_of(kept, is_free)) continue;
        kept.push_back(*edit);
        std::optional<Composition> made = revision.intact(tester, kept);
        if (made && made->losses.size() <= first.losses.size()) {
            lightest = std::move(made);
        } else {
            kept.pop_back();
        }
    }
    return lightest;
}

}  // namespace

ComposeResults repair(const Twin& twin, Language language, std::size_t count,
                      const ComposeContext& context) {
    Revision revision(twin, language, Revision::Keys::keep, count, context);
    if (!revision.has_play() && !revision.is_stopped()) {
        throw InputError("the problem has no solution to keep; name its key after 'Intended'",
                         twin.setting.place);
    }
    if (revision.verdict() == Verdict::sound) {
        revision.run(1, [&](Tester& tester, std::uint64_t /*unit*/, Emit emit) {
            if (auto made = revision.changed(tester, {})) emit(std::move(*made));
        });
        return std::move(revision).results();
    }
    EditList edits = changes_of_one_man(revision.setting());
    const std::uint64_t of_men = edits.size();
    append_shifts(revision.setting(), edits);
    revision.try_each(edits);
    if (!revision.best().empty()) return std::move(revision).results();
    revision.run(of_men, [&](Tester& tester, std::uint64_t unit, Emit emit) {
        const std::optional<TwinChange> first = edits.at(unit);
        for (std::uint64_t index = unit + 1; first && index < of_men; ++index) {
            tester.throw_if_stopped();
            const std::optional<TwinChange> second = edits.at(index);
            if (!second || !are_independent(*first, *second)) continue;
            if (auto made = revision.changed(tester, {*first, *second})) emit(std::move(*made));
        }
    });
    return std::move(revision).results();
}

ComposeResults economise(const Twin& twin, Language language, std::size_t count,
                         const ComposeContext& context) {
    Revision revision(twin, language, Revision::Keys::keep, count, context);
    if (revision.verdict() != Verdict::sound && !revision.is_stopped()) {
        throw InputError("economy needs a sound problem, and this one is " +
                             std::string(name_of(revision.verdict())),
                         twin.setting.place);
    }
    const EditList edits = lightenings_of(revision.setting());
    revision.try_each(edits, &Revision::intact);
    std::vector<Composition> combined;
    if (!revision.best().empty()) {
        const Composition& first = revision.best().sorted().front();
        revision.run(1, [&](Tester& tester, std::uint64_t /*unit*/, Emit /*emit*/) {
            if (auto made = combine(revision, first, edits, tester))
                combined.push_back(std::move(*made));
        });
    }
    ComposeResults results = std::move(revision).results();
    evaluate_best(combined, context);
    std::vector<Composition>& all = results.compositions;
    all.insert(all.begin(), combined.begin(), combined.end());
    if (count > 0 && all.size() > count) all.pop_back();
    return results;
}

ComposeResults find_twins(const Twin& twin, Language language, std::size_t count,
                          bool with_conditions, const ComposeContext& context) {
    Revision revision(twin, language, Revision::Keys::change, count, context);
    revision.try_each(twinnings_of(revision.setting(), with_conditions));
    return std::move(revision).results();
}

}  // namespace dawson
