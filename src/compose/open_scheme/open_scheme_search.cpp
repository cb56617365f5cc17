#include "compose/open_scheme/open_scheme_search.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "compose/complete/diagram_legality.hpp"
#include "compose/open_scheme/open_scheme_mutator.hpp"
#include "compose/open_scheme/real_cost.hpp"
#include "compose/open_scheme/relaxed_cost.hpp"

namespace dawson {
namespace {

constexpr int logic_temperature = 11;
constexpr int battle_temperature = 55;
constexpr int help_temperature = 25;

constexpr int steps_between_reweighings = 1000;
/// If the flaws cannot be removed, the logic is varied for so many steps, and that is tried again.
constexpr int steps_between_rounds = 10'000;
constexpr int most_rounds = 4;
/// So many times fewer steps are made on the general game, which is slower.
constexpr int general_game_share = 20;

// The second stage ends after so much work without a new least cost, or after several times as much
// if that cost is low. A step is one unit of work. Time would not give each seed one problem.
constexpr int battle_patience = 40'000;
constexpr int help_patience = 30'000;
constexpr int patience_for_guards = 1000;
constexpr int promising_cost = 12 * flaw_cost;
constexpr int most_patience = 8;

constexpr int hopeless_in_battle = 7 * flaw_cost / 2;
constexpr int most_finishable = 3 * flaw_cost;
constexpr int cost_of_any_man = 8;
/// The second stage of battle play is hot, and would fill the board with idle men.
constexpr int further_cost_in_battle = 12;
constexpr int help_flight_cost = 90;
constexpr int taken_flight_cost = 40;

int strength_of(Kind kind) {
    if (kind == Kind::king || kind == Kind::pawn) return 0;
    if (kind == Kind::queen) return 6;
    return kind == Kind::rook ? 3 : 2;
}

class OpenSchemeSearch {
public:
    OpenSchemeSearch(CompletionTools& tools, const OpenScheme& scheme)
        : tools_(tools),
          scheme_(scheme),
          relaxed_(*tools.game, scheme),
          real_(tools, scheme),
          mutator_(tools, scheme),
          legality_(tools.prepared, {}),
          share_(tools.is_on_bitboards ? 1 : general_game_share),
          now_(scheme.start) {}

    std::optional<SettledScheme> run(int steps) {
        steps /= share_;
        if (!mutator_.add_kings(now_) || !find_logic(0, steps)) return std::nullopt;
        OpenDiagram best;
        int least_flaws = no_bound;
        for (int rounds = most_rounds;;) {
            const int flaws = remove_flaws();
            if (flaws < least_flaws) best = now_;
            least_flaws = std::min(least_flaws, flaws);
            const bool is_hopeless =
                flaws >= (scheme_.is_battle ? hopeless_in_battle : RealCost::hopeless);
            if (flaws == 0 || is_hopeless || --rounds == 0 ||
                !find_logic(steps_between_rounds / share_, steps / 4))
                break;
        }
        if (least_flaws > most_finishable) return std::nullopt;
        return SettledScheme{best.men, lines_in(scheme_, best)};
    }

private:
    /// Strong men bring cooks, which the relaxed cost does not see.
    [[nodiscard]] int cost_of_men(const OpenDiagram& diagram) const {
        int cost = 0;
        for (const PlacedMan& placed : diagram.men) {
            const bool attacks = !placed.man.belongs_to(scheme_.mated);
            cost += cost_of_any_man +
                    (attacks ? strength_of(placed.man.kind()) * (scheme_.is_battle ? 1 : 2) : 0);
        }
        return cost;
    }

    bool draw_next() {
        ++real_.work;
        if (++steps_ % 64 == 0) tools_.tester.throw_if_stopped();
        next_ = now_;
        return mutator_.mutate(next_);
    }

    /// A change often breaks a move, which another one can replace.
    int relaxed_cost_of_next(int bound, bool counts_duals) {
        const int cost = relaxed_.cost(next_, bound, counts_duals);
        const std::optional<LinePlace> broken = relaxed_.broken();
        if (cost <= bound || !broken || !tools_.rng.percent(40) || !mutator_.redraw(next_, *broken))
            return cost;
        return relaxed_.cost(next_, bound, counts_duals);
    }

    /// Ends at the first diagram with the logic, once it has made `least_steps`.
    bool find_logic(int least_steps, int steps) {
        int cost = no_bound;
        for (int step = 0; step < steps; ++step) {
            if ((step + 1) % steps_between_reweighings == 0) {
                relaxed_.reweigh(now_);
                cost = relaxed_.cost(now_, no_bound, true) + cost_of_men(now_);
            }
            if (!draw_next()) continue;
            const int men = cost_of_men(next_);
            const int bound = cost + tools_.rng.allowance(logic_temperature) - men;
            const int next_cost = relaxed_cost_of_next(bound, true);
            if (next_cost > bound || !legality_.has_fair_promotions(next_.men)) continue;
            std::swap(now_, next_);
            cost = next_cost + men;
            mutator_.weak_squares = relaxed_.weak_squares();
            ++tools_.tester.tally[Soundness::unsolvable];
            if (step >= least_steps && relaxed_.lacks_only_guards() && legality_.allows(now_.men))
                return true;
        }
        return false;
    }

    /// Returns the cost of the flaws that are left.
    int remove_flaws() {
        if (scheme_.is_battle) {
            return descend(battle_temperature, battle_patience,
                           [&](int bound) { return real_.cost(next_, bound); });
        }
        // Help play takes so long to solve that it first gets its guards, and is made light.
        descend(help_temperature, patience_for_guards, [&](int /*bound*/) {
            return help_flight_cost * relaxed_.flights() + relaxed_.cost_of_free_moves() +
                   cost_of_men(next_);
        });
        relaxed_.cost(now_, no_bound, false);
        if (relaxed_.flights() > 0) return no_bound;
        return descend(help_temperature, help_patience, [&](int bound) {
            return relaxed_.flights() > 0 ? no_bound : real_.cost(next_, bound);
        });
    }

    /// Anneals among the diagrams that keep the logic. It ends at the one with the least cost of
    /// flaws, which it returns. `flaws_of_next` may give any number from its bound up.
    int descend(int stage_temperature, int patience, FunctionRef<int(int bound)> flaws_of_next) {
        patience /= share_;
        OpenDiagram best = now_;
        int least_flaws = no_bound;
        int cost = no_bound;
        next_ = now_;
        real_.forget();
        std::int64_t& work = real_.work;
        std::int64_t next_reweighing = work;
        bool is_drawn = true;
        for (std::int64_t end = work + patience; work < end && least_flaws > 0;
             is_drawn = draw_next()) {
            if (work >= next_reweighing) {
                cost += real_.reweigh();
                next_reweighing = work + steps_between_reweighings;
            }
            if (!is_drawn || !keeps_logic()) continue;
            const int extra = cost_of_men(next_) + further_cost_of_next();
            const int bound =
                std::min(cost + tools_.rng.allowance(stage_temperature) - extra, no_bound);
            const int flaws = bound > 0 ? flaws_of_next(bound) : bound;
            const int surcharge = real_.surcharge();
            if (flaws + (flaws < least_flaws ? 0 : surcharge) >= bound) continue;
            if (flaws < least_flaws) {
                if (!legality_.allows(next_.men)) continue;
                least_flaws = flaws;
                best = next_;
                end = work + patience * std::clamp(promising_cost / (flaws + 1), 1, most_patience);
            }
            std::swap(now_, next_);
            cost = flaws + surcharge + extra;
            mutator_.weak_squares = real_.keep() | relaxed_.weak_squares();
        }
        now_ = std::move(best);
        return least_flaws;
    }

    /// In battle play the real flaws include the duals.
    bool keeps_logic() {
        relaxed_cost_of_next(scheme_.is_battle ? flaw_cost / 2 : 3 * flaw_cost / 2,
                             !scheme_.is_battle);
        return relaxed_.lacks_only_guards() && legality_.has_fair_promotions(next_.men);
    }

    /// What the second stage adds for the men and the key of battle play.
    int further_cost_of_next() {
        if (!scheme_.is_battle) return 0;
        return further_cost_in_battle * static_cast<int>(next_.men.size()) +
               (scheme_.spares_flights ? 0 : taken_flight_cost * relaxed_.flights_taken(next_));
    }

    CompletionTools& tools_;
    const OpenScheme& scheme_;
    RelaxedCost relaxed_;
    RealCost real_;
    OpenSchemeMutator mutator_;
    DiagramLegality legality_;
    int share_;
    OpenDiagram now_;
    OpenDiagram next_;
    std::int64_t steps_ = 0;
};

}  // namespace

std::optional<SettledScheme> settle(CompletionTools& tools, const OpenScheme& scheme, int steps) {
    return OpenSchemeSearch(tools, scheme).run(steps);
}

}  // namespace dawson
