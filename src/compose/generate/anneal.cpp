#include "compose/generate/anneal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "compose/mechanism/harvest.hpp"
#include "compose/mechanism/mechanisms.hpp"
#include "compose/ranking/intended_play.hpp"
#include "core/node_counter.hpp"
#include "solver/checks/checks_only.hpp"

namespace dawson {
namespace {

// The objective that is maximised. A sound problem scores its merit, so one with a crude key is no
// better than a cooked position, and the search can leave it again.
namespace objective {
constexpr double unsolvable = -std::numeric_limits<double>::infinity();
constexpr double too_short = -50;
constexpr double cooked = -30;
constexpr double per_doubling_of_solutions = -3;
constexpr double per_man = -0.5;
constexpr double sound_without_demands = -27;  ///< It lacks a theme or move that was asked for.
constexpr double demands_met = 60;
/// A mechanism would not be found again, so it is kept however crude its first setting is.
constexpr double mechanism_kept = 500;
constexpr double cooked_with_wanted_key = 32;
}  // namespace objective

constexpr double temperature = 3.5;

// An attempt's length is counted in tests, not in time, so that a seed always gives one problem.
constexpr int most_draws = 20'000;
constexpr int most_failed_mutations = 1000;
constexpr int quick_budget = 6000;
constexpr int cost_of_evaluation = 6;

/// A mechanism is sought among so few men, and the rest of the material is left for its completion.
constexpr std::size_t most_men_of_mechanism = 10;
constexpr int cost_of_completion = 150;

/// Of a cooked position, so many keys or lines are looked at for a wanted key.
constexpr std::uint64_t most_keys_counted = 256;
constexpr std::uint64_t most_lines_counted = 32;

/// Fewer tests where each takes longer, and more where a solvable position is hard to come by.
int budget_for(const PreparedSpec& prepared) {
    const Stipulation& stipulation = prepared.frame.stipulation;
    const bool is_battle = stipulation.form == PlayForm::battle;
    const bool is_slow =
        !is_battle || !prepared.rules->is_plain() || stipulation.goal.type == GoalType::win;
    const int budget = quick_budget / std::clamp(stipulation.moves - 1, 1, 4) / (is_slow ? 2 : 1);
    return is_battle && stipulation.ending == Ending::self ? 4 * budget : budget;
}

/// In a mate by checks, puts up to three of the attacker's men into its hand, unless the user has
/// given the hands or a matrix.
std::optional<PreparedSpec> with_random_hand(const PreparedSpec& prepared, Rng& rng) {
    const Setting& frame = prepared.frame;
    const auto has_men = [](const ConditionUse& use) { return !use.men.empty(); };
    if (!is_mate_by_checks(frame.stipulation, *prepared.rules) || !frame.diagram.men.empty() ||
        std::ranges::any_of(frame.conditions, has_men)) {
        return std::nullopt;
    }
    const MailboxRules& game = *prepared.rules->mailbox;
    PreparedSpec dealt = prepared;
    ConditionUse hand{{"Reserve"}, {}, frame.place};
    // With a fuller hand there is nearly always a second mate.
    const int most = std::clamp(frame.stipulation.moves - 1, 1, 3);
    for (int draws = most + 1; draws > 0 && std::ssize(hand.men) < most; --draws) {
        if (dealt.most_placed <= dealt.kings.size() + 2) break;
        const Man man = dealt.others[rng.below(dealt.others.size())];
        if (!man.belongs_to(*game.checking_side) ||
            std::ranges::count(game.spec.hand_kinds, man.kind(), &HandKind::kind) == 0) {
            continue;
        }
        dealt.others.erase(std::ranges::find(dealt.others, man));
        --dealt.most_placed;
        hand.men.push_back({no_square, man});
    }
    if (!hand.men.empty()) dealt.frame.conditions.push_back(std::move(hand));
    return dealt;
}

class Annealer {
public:
    Annealer(const PreparedSpec& prepared, Tester& tester, Rng& rng)
        : prepared_(prepared),
          solutions_(prepared.spec.solutions),
          tester_(tester),
          rng_(rng),
          mutator_(prepared, rng),
          setting_(prepared.frame),
          is_battle_(setting_.stipulation.form == PlayForm::battle),
          full_budget_(budget_for(prepared)),
          budget_(full_budget_),
          harvests_(harvests_mechanism(prepared.spec)) {
        for (const ThemeUse& use : prepared.spec.themes) {
            if (is_battle_ && use.theme->is_rare_key) rare_keys_.push_back(use);
            has_phases_ = has_phases_ || use.theme->needs_phases;
        }
        for (const Man man : prepared.others) {
            if (setting_.diagram.piece_types.hides_catalogue()) break;
            if (man.kind() > Kind::bishop && std::ranges::find(fairies_, man) == fairies_.end())
                fairies_.push_back(man);
        }
    }

    std::optional<Composition> best;

    void run(const Arrangement& start) {
        if (!start.empty()) keep_mechanism();
        Arrangement men = start.empty() ? first_solvable() : start;
        double value = value_of(men);
        for (int failed = 0;
             value > objective::unsolvable && budget_ > 0 && failed < most_failed_mutations;
             ++failed) {
            Arrangement next = men;
            const bool retracts = value <= objective::too_short && rng_.percent(40);
            if (!(retracts ? mutator_.retract_both(next) : mutator_.mutate(next))) continue;
            if (harvests_ && next.size() > most_men_of_mechanism) continue;
            failed = 0;
            double next_value = value_of(next);
            if (completed_) {
                next = *std::exchange(completed_, std::nullopt);
                value = next_value = value_of(next);
            }
            if (next_value < value + temperature * std::log(1 - rng_.fraction())) continue;
            men = std::move(next);
            value = next_value;
        }
        if (best) remove_spare_men(best->setting);
    }

private:
    void keep_mechanism() {
        reward_ = objective::mechanism_kept;
        harvests_ = false;
    }

    /// Few positions are solvable in self play, and those in one move are the quickest to find.
    Arrangement first_solvable() {
        Setting probe = setting_;
        Branch& root = probe.stipulation.graph.back().branch;
        if (is_battle_ && probe.stipulation.ending == Ending::self && root.least == 0)
            root.most = std::min(root.most, 2);
        Arrangement men;
        for (int draw = 0; draw < most_draws; ++draw) {
            tester_.throw_if_stopped();
            men = mutator_.random_arrangement();
            if (men.size() < prepared_.kings.size()) continue;
            prepared_.fill(probe, men);
            if (tester_.test(probe, 1).solutions > 0) break;
        }
        return men;
    }

    double value_of(const Arrangement& men) {
        --budget_;
        prepared_.fill(setting_, men);
        const std::uint64_t most_counted = (is_battle_ ? 4 : 12) * std::uint64_t{1} * solutions_;
        const TestResult result = tester_.test(setting_, solutions_, most_counted);
        const double men_cost = objective::per_man * static_cast<double>(men.size());
        if (result.soundness < Soundness::too_short) return objective::unsolvable;
        if (result.soundness == Soundness::too_short) return objective::too_short + men_cost;
        if (result.soundness == Soundness::sound) return value_of_sound(men_cost);
        const double doublings =
            std::abs(std::log2(static_cast<double>(result.solutions) / solutions_));
        const bool may_harvest =
            harvests_ && result.soundness == Soundness::cooked && result.solutions < most_counted;
        return (may_harvest ? value_of_harvest(doublings) : value_of_cooked(doublings)) + men_cost;
    }

    /// Once a cooked position shows the themes, it tries now and then to complete their lines. In
    /// between, the cooks go by chance.
    double value_of_harvest(double doublings) {
        budget_ -= cost_of_evaluation / 2;
        Candidate cooked(tester_, setting_);
        const Harvest harvest = best_solutions(prepared_, cooked);
        const double cooks = objective::per_doubling_of_solutions * doublings;
        if (harvest.closeness < 1)
            return objective::cooked + cooks + objective::demands_met * harvest.closeness / 2;
        if (budget_ <= next_completion_) {
            budget_ -= cost_of_completion;
            next_completion_ = budget_ - cost_of_completion;
            completed_ = complete_harvest(prepared_, cooked, harvest, rng_);
            if (completed_) keep_mechanism();
        }
        return objective::cooked_with_wanted_key + 3 * cooks;
    }

    /// An intended key, or a rare kind of key, seldom turns up in a sound position. It often does
    /// among several keys, and then only the others have to go.
    double value_of_cooked(double doublings) {
        const double value = objective::cooked + objective::per_doubling_of_solutions * doublings;
        if (rare_keys_.empty() && prepared_.keys.empty()) return value;
        Candidate candidate(tester_, setting_, is_battle_ ? most_keys_counted : most_lines_counted);
        const double closeness =
            part_of_intended_keys(prepared_, candidate) * candidate.closeness(rare_keys_);
        if (closeness < 1) return value + objective::demands_met * closeness / 2;
        const auto keys = static_cast<double>(candidate.solved().solutions().size());
        return objective::cooked_with_wanted_key +
               3 * objective::per_doubling_of_solutions * std::log2(keys);
    }

    double value_of_sound(double men_cost) {
        budget_ -= cost_of_evaluation / 2;
        Candidate candidate(tester_, setting_);
        const double closeness = closeness_of(candidate);
        if (closeness < 1) {
            // Once the keys are the intended ones, it must not pay to cook the problem again.
            const bool has_keys =
                !prepared_.keys.empty() && part_of_intended_keys(prepared_, candidate) == 1;
            return (has_keys ? objective::cooked_with_wanted_key
                             : objective::sound_without_demands) +
                   objective::demands_met * closeness / 2 + men_cost;
        }
        if (harvests_) keep_mechanism();
        budget_ -= cost_of_evaluation;
        Composition made = candidate.evaluation(has_phases_);
        const int score = made.merit.score();
        if (!best) budget_ = std::max(budget_, full_budget_ / 2);
        if (!best || score > best->merit.score()) keep(std::move(made));
        const bool has_demands =
            !prepared_.spec.themes.empty() || !fairies_.empty() || prepared_.names_moves();
        return score + (has_demands ? reward_ : 0);
    }

    /// How near a sound candidate is to all that was asked for, from 0 to 1. That includes each
    /// fairy man of the material: it must be on the board, and be needed.
    double closeness_of(Candidate& candidate) {
        const double keys = part_of_intended_keys(prepared_, candidate);
        if (keys < 1) return keys;
        const double themes = candidate.closeness(prepared_.spec.themes);
        if (themes < 1) return themes;
        const std::vector<PlacedMan>& men = candidate.solved().queries.setting().diagram.men;
        const auto is_needed = [&](Man fairy) {
            for (std::size_t index = 0; index < men.size(); ++index) {
                if (men[index].man == fairy && !candidate.can_spare(index)) return true;
            }
            return false;
        };
        if (std::ranges::all_of(fairies_, is_needed) && keeps_intention(prepared_, candidate))
            return 1;
        return prepared_.spec.themes.empty() ? 0 : 0.9;
    }

    void remove_spare_men(Setting setting) {
        const std::size_t fixed = prepared_.frame.diagram.men.size();
        for (std::size_t man = fixed; man < setting.diagram.men.size(); ++man) {
            if (!Candidate(tester_, setting).can_spare(man)) continue;
            Setting lighter = setting;
            lighter.diagram.men.erase(lighter.diagram.men.begin() +
                                      static_cast<std::ptrdiff_t>(man));
            Candidate candidate(tester_, lighter);
            if (closeness_of(candidate) < 1) continue;
            setting = std::move(lighter);
            man = fixed - 1;  // Start again: others may have been needed only because of this one.
        }
        keep(Candidate(tester_, setting).full_evaluation(prepared_.spec.intention.lines));
    }

    void keep(Composition made) {
        made.intended_tries = intended_tries(prepared_, made.setting, tester_);
        best = std::move(made);
    }

    const PreparedSpec& prepared_;
    int solutions_;
    Tester& tester_;
    Rng& rng_;
    Mutator mutator_;
    Setting setting_;
    std::vector<Man> fairies_;
    std::vector<ThemeUse> rare_keys_;
    bool is_battle_;
    bool has_phases_ = false;  ///< A theme needs them, so they may as well be scored.
    int full_budget_;
    int budget_;
    bool harvests_;  ///< Until a sound problem has the themes.
    int next_completion_ = std::numeric_limits<int>::max();  ///< The budget at which one is due.
    std::optional<Arrangement> completed_;                   ///< The search goes there next.
    double reward_ = objective::demands_met;  ///< For a sound problem with all that is asked for.
};

}  // namespace

void anneal(const PreparedSpec& prepared, Tester& tester, Rng& rng, Emit emit) {
    const std::optional<PreparedSpec> dealt = with_random_hand(prepared, rng);
    anneal_from({}, dealt ? *dealt : prepared, tester, rng, emit);
}

void anneal_from(const Arrangement& start, const PreparedSpec& prepared, Tester& tester, Rng& rng,
                 Emit emit) {
    Annealer annealer(prepared, tester, rng);
    try {
        annealer.run(start);
    } catch (const Stopped&) {
        // The best so far is a sound problem all the same.
    }
    if (annealer.best) emit(std::move(*annealer.best));
    tester.throw_if_stopped();
}

}  // namespace dawson
