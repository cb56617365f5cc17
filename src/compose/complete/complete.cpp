#include "compose/complete/complete.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <limits>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "analysis/replay.hpp"
#include "analysis/verdict/judge.hpp"
#include "compose/complete/completer.hpp"
#include "compose/model/symmetry.hpp"
#include "compose/ranking/candidate_play.hpp"
#include "compose/scheme/scheme_reader.hpp"
#include "compose/scheme/scheme_writer.hpp"
#include "conditions/make_rules.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

constexpr std::uint64_t no_end = std::numeric_limits<std::uint64_t>::max();
constexpr int steps_per_man = 20;
constexpr int most_doublings = 4;
/// Of a search for fewer men, by how many may be added.
constexpr std::uint64_t attempts_by_men[] = {1, 2, 6, 16, 32, 48};
/// A diagram without a check is worth so many more men.
constexpr std::size_t men_against_check = 2;
constexpr std::size_t most_shifts = 256;
constexpr std::chrono::seconds time_for_nearest{2};

/// Each attempt starts afresh. Most are short, and every so often one is twice as long as the last
/// long one, since it is not known how long a scheme needs.
int steps_of_attempt(std::uint64_t attempt, std::size_t most_added) {
    const int men = static_cast<int>(std::min<std::size_t>(most_added, 8));
    return steps_per_man * men << std::min(std::countr_one(attempt), most_doublings);
}

/// The scheme where it stands, and if asked wherever else it fits, the nearest places first.
std::vector<std::pair<Scheme, std::vector<TwinChange>>> placings_of(const Scheme& scheme,
                                                                    const PreparedSpec& prepared,
                                                                    bool may_shift) {
    std::vector<std::pair<Scheme, std::vector<TwinChange>>> placings{{scheme, {}}};
    const Board& board = prepared.board();
    if (!may_shift || scheme.men.empty() || board.at_infinity(scheme.men.front().square))
        return placings;
    const Square from = scheme.men.front().square;
    std::vector<std::pair<int, Square>> targets;
    for (Square to{}; to < board.finite_count(); to = Square{to + 1}) {
        const Vector gap = board.coordinates(to) - board.coordinates(from);
        if (to != from) targets.emplace_back(gap[0] * gap[0] + gap[1] * gap[1], to);
    }
    std::ranges::sort(targets);
    targets.resize(std::min(targets.size(), most_shifts));
    const auto is_misplaced = [&](const PlacedMan& placed) {
        return prepared.rules->start.at(placed.square) == hole ||
               (placed.man.kind() == Kind::pawn && !suits_a_pawn(board, placed.square));
    };
    for (const auto& target : targets) {
        const TwinChange shift{.type = TwinType::shift, .squares = {from, target.second}};
        try {
            Scheme shifted = transformed(scheme, shift, board);
            if (std::ranges::none_of(shifted.men, is_misplaced))
                placings.emplace_back(std::move(shifted), std::vector{shift});
        } catch (const InputError&) {
            continue;  // A square of it would leave the board.
        }
    }
    return placings;
}

/// The attempts at one scheme, and what they have found.
class SchemeCompletion {
public:
    SchemeCompletion(const PreparedSpec& prepared, const Scheme& scheme,
                     const CompleteOptions& options, const ComposeContext& context)
        : prepared_(prepared),
          options_(options),
          context_(context),
          placings_(placings_of(scheme, prepared, options.may_shift)) {}

    CompletionResults run() && {
        const std::size_t most = prepared_.most_placed;
        // With one man to add, each attempt tries all that there is.
        attempt(most, most <= 1 ? 4 * attempts_for(most) : no_end, options_.count);
        if (found_.empty()) return without_result();
        avoid_check();
        while (!stats_.stopped && fewest_added() > prepared_.kings.size()) {
            const std::size_t fewer = fewest_added() - 1;
            attempt(fewer, attempts_for(fewer), 1);
            if (fewest_added() > fewer) break;
        }
        if (!stats_.stopped) attempt(fewest_added(), attempts_for(fewest_added()) / 2, 0);
        found_.resize(std::min(found_.size(), options_.count));
        evaluate_best(found_, context_);
        sort_found();
        return {{std::move(found_), stats_}, std::nullopt};
    }

private:
    struct Nearest {
        int cost = no_bound;
        std::uint64_t attempt = 0;
        std::vector<PlacedMan> men;
    };

    [[nodiscard]] std::uint64_t attempts_for(std::size_t most_added) const {
        const std::size_t row = std::min(most_added, std::size(attempts_by_men) - 1);
        return std::max<std::uint64_t>(attempts_by_men[row], 2 * placings_.size());
    }

    [[nodiscard]] std::size_t fewest_added() const {
        return found_.front().setting.diagram.men.size() - prepared_.frame.diagram.men.size();
    }

    [[nodiscard]] bool starts_in_check(const std::shared_ptr<const Rules>& rules) const {
        const Side side = first_mover(prepared_.frame);
        return game_for(rules, side).in_check(side);
    }

    [[nodiscard]] bool starts_in_check(const Composition& made) const {
        return known_.at(exact_code(made.setting.diagram.men));
    }

    /// A check is a cheap way to rule out cooks, which composers avoid. Some schemes need it, so it
    /// is forbidden only once there is a setting, and only if one is found without.
    void avoid_check() {
        const auto forbid = [&](bool forbids) {
            for (auto& placing : placings_) placing.first.forbids_check = forbids;
        };
        forbid(true);
        if (starts_in_check(found_.front()) && !stats_.stopped &&
            !starts_in_check(prepared_.rules)) {
            const std::size_t most =
                std::min(fewest_added() + men_against_check, prepared_.most_placed);
            attempt(most, attempts_for(most), options_.count);
        }
        forbid(!starts_in_check(found_.front()));
    }

    void sort_found() {
        std::ranges::stable_sort(found_, {}, [&](const Composition& made) {
            const std::vector<PlacedMan>& men = made.setting.diagram.men;
            return std::tuple(starts_in_check(made), men.size(), weight_of(men),
                              -made.merit.score());
        });
    }

    /// Makes so many attempts, or fewer if they find `enough` new settings.
    void attempt(std::size_t most_added, std::uint64_t count, std::uint64_t enough) {
        const std::uint64_t round = rounds_++;
        const auto work = [&](Tester& tester, std::uint64_t unit, Emit emit) {
            Rng rng(options_.seed + (round << 32), unit);
            attempt_once(tester, rng, unit, most_added, emit);
        };
        const auto keep = [&](Composition made) {
            const bool has_check =
                starts_in_check(make_rules(made.setting, stipulation_needs(made.setting)));
            const bool is_new =
                known_.emplace(exact_code(made.setting.diagram.men), has_check).second;
            if (is_new) found_.push_back(std::move(made));
            return is_new;
        };
        const ComposeStats stats =
            run_units({count, work, keep, enough}, prepared_.board(), context_);
        stats_.tally += stats.tally;
        stats_.found += stats.found;
        stats_.stopped = stats.stopped;
        sort_found();
    }

    static std::vector<std::uint64_t> exact_code(const std::vector<PlacedMan>& men) {
        std::vector<std::uint64_t> code;
        code.reserve(men.size());
        for (const PlacedMan& placed : men) code.push_back(hash_of(placed));
        std::ranges::sort(code);
        return code;
    }

    void attempt_once(Tester& tester, Rng& rng, std::uint64_t unit, std::size_t most_added,
                      Emit emit) {
        const auto& placing = placings_[unit % placings_.size()];
        CompletionTools tools(prepared_, tester, rng);
        Completer completer(tools, placing.first, most_added);
        std::optional<Composition> best;
        const auto confirm = [&](const std::vector<PlacedMan>& men) {
            std::optional<Composition> made = confirmed(placing.first, men, tester);
            if (!made) return false;
            made->changes = placing.second;
            best = std::move(made);
            return true;
        };
        const int steps = steps_of_attempt(unit / placings_.size(), most_added);
        try {
            constexpr int most_refusals = 4;
            for (int refusals = 0; refusals < most_refusals; ++refusals) {
                if (!completer.search(steps) || completer.lighten(confirm)) break;
            }
        } catch (const Stopped&) {
            // The lightest so far is sound all the same.
        }
        if (best) emit(std::move(*best));
        note_nearest({completer.nearest_cost(), unit, completer.nearest_men()});
        tester.throw_if_stopped();
    }

    void note_nearest(Nearest near) {
        const std::lock_guard lock(mutex_);
        if (std::tuple(near.cost, near.men.size(), near.attempt) <
            std::tuple(nearest_.cost, nearest_.men.size(), nearest_.attempt))
            nearest_ = std::move(near);
    }

    [[nodiscard]] Setting setting_with(const std::vector<PlacedMan>& men) const {
        Setting setting = prepared_.frame;
        setting.diagram.men = men;
        return setting;
    }

    [[nodiscard]] SchemeText text_of(const Scheme& scheme, const Setting& setting,
                                     Tester& tester) const {
        SchemeText text = write_scheme(scheme, setting, tester.solver_cache().rules_for(setting));
        text.intention.branching = prepared_.spec.intention.branching;
        return text;
    }

    /// The problem, if `check` finds it sound and with the play.
    std::optional<Composition> confirmed(const Scheme& scheme, const std::vector<PlacedMan>& men,
                                         Tester& tester) const try {
        const Setting setting = setting_with(men);
        const SchemeText text = text_of(scheme, setting, tester);
        if (!text.is_playable) return std::nullopt;
        const Verdict verdict =
            judge(tester.solver_cache(), setting, text.intention, {}, tester.limits())
                .front()
                .verdict;
        tester.throw_if_stopped();
        if (verdict != Verdict::sound) return std::nullopt;
        ++tester.tally[Soundness::sound];
        Composition made = Candidate(tester, setting).evaluation();
        made.play = text.intention.lines;
        return made;
    } catch (const InputError&) {
        return std::nullopt;
    }

    /// The time may be up, so the nearest setting gets a little of its own. It may even be sound,
    /// if all that is wrong with it is a minor dual.
    CompletionResults without_result() try {
        if (nearest_.cost == no_bound) return {{{}, stats_}, std::nullopt};
        const SearchLimits limits{std::chrono::steady_clock::now() + time_for_nearest,
                                  context_.limits.stop};
        Tester tester(context_.resources, limits);
        const auto& placing = placings_[nearest_.attempt % placings_.size()];
        if (std::optional<Composition> made = confirmed(placing.first, nearest_.men, tester)) {
            made->changes = placing.second;
            ++stats_.found;
            return {{{std::move(*made)}, stats_}, std::nullopt};
        }
        const Setting setting = setting_with(nearest_.men);
        const Intention intention = text_of(placing.first, setting, tester).intention;
        Judgement judgement = judge(tester.solver_cache(), setting, intention, {}, limits).front();
        return {{{}, stats_}, NearestSetting{setting, std::move(judgement)}};
    } catch (const Stopped&) {
        return {{{}, stats_}, NearestSetting{setting_with(nearest_.men), {}}};
    } catch (const InputError&) {
        return {{{}, stats_}, std::nullopt};
    }

    const PreparedSpec& prepared_;
    const CompleteOptions& options_;
    const ComposeContext& context_;
    std::vector<std::pair<Scheme, std::vector<TwinChange>>> placings_;

    std::uint64_t rounds_ = 0;
    ComposeStats stats_;
    std::vector<Composition> found_;
    std::map<std::vector<std::uint64_t>, bool> known_;  ///< Whether each starts in check.
    std::mutex mutex_;
    Nearest nearest_;
};

void require_completable(const PreparedSpec& prepared, const Scheme& scheme) {
    const auto refuse = [&](const std::string& why) {
        throw InputError(why, prepared.frame.place);
    };
    SolvePlan plan;
    plan.make(prepared.frame);
    if (!can_have_scheme(plan))
        refuse("Dawson completes no scheme whose stipulation starts with a defence or a goal");
    if (scheme.lines.empty()) refuse("a scheme needs its play, as in 'Play 1.Ra6! bxa6 2.b7#'");
    const int most_men = prepared.spec.most_men;
    if (most_men > 0 && std::ssize(scheme.men) > most_men)
        refuse("the scheme has " + std::to_string(scheme.men.size()) +
               " men, more than --men allows");
}

}  // namespace

CompletionResults complete_scheme(const ComposeSpec& spec, const CompleteOptions& options,
                                  const ComposeContext& context) try {
    if (spec.frame.stipulation.uses(GoalType::diagram))
        throw InputError("a proof game is no scheme: its play gives its men", spec.frame.place);
    ComposeSpec bare = spec;
    bare.intention = {.solutions = spec.intention.solutions, .branching = spec.intention.branching};
    PreparedSpec matrix(bare, context.limits);
    matrix.spec.intention = spec.intention;
    const Scheme scheme = read_scheme(matrix, context.limits);
    // The play may have named more men.
    bare.frame.diagram.men = scheme.men;
    require_completable(matrix, scheme);
    const PreparedSpec prepared(bare, context.limits);
    return SchemeCompletion(prepared, scheme, options, context).run();
} catch (const Stopped&) {
    return {{.stats = {.stopped = true}}, std::nullopt};
}

}  // namespace dawson
