#include "compose/ranking/merit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/duals.hpp"
#include "analysis/legality.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

namespace points {
constexpr int man = -1;
constexpr int no_variety = -20;
constexpr int promoted_man = -20;
constexpr int no_last_move = -30;
constexpr int starts_in_check = -20;
constexpr int checking_key = -25;
constexpr int key_takes_officer = -30;
constexpr int key_takes_pawn = -6;
constexpr int key_makes_queen = -12;
constexpr int key_takes_flight = -12;
constexpr int dual = -6;
constexpr int further_threat = -4;
constexpr int further_mover = 3;
constexpr int needs_conditions = 20;
}  // namespace points

/// Variations beyond this number earn nothing.
constexpr int most_variations = 8;

class Scorer {
public:
    explicit Scorer(SolvedProblem& solved) : solved_(solved), setting_(solved.queries.setting()) {}

    Merit merit;

    void add(int times, int each, const std::string& reason) {
        if (times > 0) merit.items.push_back({reason, times * each});
    }
    void add_if(bool applies, int value, const std::string& reason) {
        add(applies ? 1 : 0, value, reason);
    }

    void score_diagram() {
        if (setting_.stipulation.uses(GoalType::diagram) && !setting_.start_men) return;
        const std::vector<PlacedMan>& men =
            setting_.start_men ? *setting_.start_men : setting_.diagram.men;
        add(static_cast<int>(men.size()), points::man, fmt::format("{} men", men.size()));
        const Side starter = solved_.solutions().front().side;
        add_if(solved_.game().in_check(starter), points::starts_in_check, "starts in check");
        if (!is_orthodox(setting_)) return;
        add(promoted_men(men, Side::white) + promoted_men(men, Side::black), points::promoted_man,
            "promoted force");
        const bool alternates = setting_.stipulation.form != PlayForm::series;
        add_if(alternates && !has_plain_last_move(men, opponent(starter)), points::no_last_move,
               "no evident last move");
    }

    void score_key(const SolutionNode& key) {
        if (key.turn.empty()) return;
        const PlayedMove& move = key.turn.front();
        const bool takes_pawn =
            move.captures() && solved_.game().move_tables().is_pawn(move.victim.kind());
        add_if(takes_pawn, points::key_takes_pawn, "the key takes a pawn");
        add_if(move.captures() && !takes_pawn, points::key_takes_officer,
               "the key takes an officer");
        if (!solved_.queries.is_battle()) return score_line(key);
        if (key.reaches_goal()) return;
        add_if(key.gives_check, points::checking_key, "the key checks");
        add_if(promotion_of(move) == Kind::queen, points::key_makes_queen, "the key makes a queen");
        const auto flights = [&] {
            return std::ssize(flights_of(solved_.game(), opponent(key.side)));
        };
        auto taken = flights();
        solved_.after({&key}, [&] { return (taken -= flights()) > 0; });
        add(static_cast<int>(taken), points::key_takes_flight,
            taken == 1 ? "the key takes a flight" : "the key takes flights");
        add(static_cast<int>(children_in_role(key, TurnRole::threat).size()) - 1,
            points::further_threat, "several threats");
    }

    void score_conditions() {
        if (!setting_.conditions.empty())
            add_if(needs_conditions(), points::needs_conditions, "needs its condition");
    }

private:
    void score_line(const SolutionNode& line) {
        std::set<Square> arrivals;
        int movers = 0;
        for (const SolutionNode* node : main_line_of(line)) {
            for (const PlayedMove& move : node->turn) {
                if (arrivals.erase(move.from) == 0) ++movers;
                arrivals.insert(move.to);
            }
        }
        add(movers - 1, points::further_mover, fmt::format("{} men move", movers));
    }

    /// Whether the problem has other solutions without its conditions.
    bool needs_conditions() try {
        Setting plain = setting_;
        plain.conditions.clear();
        Outcome outcome;
        const std::vector<SolutionNode>& own = solved_.solutions();
        const std::vector<SolutionNode> others =
            solved_.queries.for_setting(plain).solutions(own.size() + 1, outcome);
        return !std::equal(own.begin(), own.end(), others.begin(), others.end(), arrive_alike);
    } catch (const InputError&) {
        return true;
    }

    SolvedProblem& solved_;
    const Setting& setting_;
};

}  // namespace

Merit merit_of(SolvedProblem& solved, const std::vector<ThemeUse>& themes, int duals) {
    Scorer scorer(solved);
    bool has_variety =
        !solved.queries.is_battle() || solved.queries.setting().stipulation.moves < 2;
    for (const ThemeUse& use : themes) {
        const int times = use.theme->is_counted ? std::min(use.amount, most_variations) - 1 : 1;
        scorer.add(times, use.theme->points, use.text());
        has_variety = has_variety || use.amount > 1;
    }
    scorer.add_if(!has_variety, points::no_variety, "no variety");
    scorer.score_conditions();
    for (const SolutionNode& key : solved.play()) scorer.score_key(key);
    scorer.add(duals, points::dual, duals == 1 ? "a dual" : fmt::format("{} duals", duals));
    scorer.score_diagram();
    return std::move(scorer.merit);
}

int count_duals(SolvedProblem& solved) {
    if (!solved.queries.is_battle()) return 0;
    std::vector<std::vector<SolutionNode>> choices;
    for (const SolutionNode& key : solved.play()) {
        for (Dual& dual : duals_of(key)) {
            const auto is_same = [&](const std::vector<SolutionNode>& known) {
                return std::equal(known.begin(), known.end(), dual.continuations.begin(),
                                  dual.continuations.end(), arrive_alike);
            };
            if (std::none_of(choices.begin(), choices.end(), is_same))
                choices.push_back(std::move(dual.continuations));
        }
    }
    return static_cast<int>(choices.size());
}

}  // namespace dawson
