// Whole solutions against those of `--reference`, over all conditions, pairs of them, men,
// attributes and boards.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "relevance/random_rules.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

/// A stipulation, and how many of its turns the reference tries in full for each side. Mates are
/// rare, so goals that are common show a lost line sooner.
struct Demand {
    const char* text;
    int own_turns;
    int other_turns;
};

constexpr std::array demands{
    Demand{"#2", 2, 0},      Demand{"#3", 3, 0},      Demand{"=2", 2, 0},
    Demand{"x2", 2, 0},      Demand{"s#2", 2, 0},     Demand{"s+2", 2, 0},
    Demand{"r#2", 2, 1},     Demand{"r+2", 2, 1},     Demand{"h#1", 1, 1},
    Demand{"h#1.5", 2, 1},   Demand{"h#2", 2, 2},     Demand{"h=1.5", 2, 1},
    Demand{"h==1", 1, 1},    Demand{"h+1", 1, 1},     Demand{"hs#2", 2, 1},
    Demand{"hs+1.5", 1, 1},  Demand{"ser-#3", 3, 0},  Demand{"ser-h#2", 2, 1},
    Demand{"ser-h#3", 3, 1}, Demand{"ser-h=2", 2, 1}, Demand{"ser-h+2", 2, 1},
    Demand{"ser-s#3", 3, 0}};

/// Roughly how many positions the reference visits. Long turns and drops multiply fast.
double reference_size(GeneralGame game, const Demand& demand) {
    constexpr int most_turns = 200;
    game.set_stop_check([polls = 0]() mutable { return ++polls > 1000; });
    int own = 0;
    int other = 1;
    game.any_turn([&] {
        int replies = 0;
        if (own % 8 == 0) game.any_turn([&] { return ++replies == most_turns; });
        other = std::max(other, replies);
        return ++own == most_turns;
    });
    // A defence is found among the first few, if the other side's turns do not count.
    double size = demand.other_turns == 0 ? 3 : 1;
    for (int turn = 0; turn < demand.own_turns; ++turn) size *= own + 2;
    for (int turn = 0; turn < demand.other_turns; ++turn) size *= other + 2;
    return own == 0 || std::max(own, other) == most_turns ? 1e9 : size;
}

TEST(OwnCaptures, LetTheVictimComeBackAsAFriend) {
    const Setting setting = setting_of(
        "Pieces White Kg8 Rh6 Se5 Black Ka8 Sf8 Pb8 Stipulation h#1.5 Condition Bicaptures "
        "AprilChess R S");
    EXPECT_EQ(Solver().count(setting, rules_of(setting), Solver::no_limit).solutions, 11U);
}

TEST(RandomProblems, HaveTheAnswersOfTheReference) {
    constexpr double largest_search = 8'000;
    Random random(seed_offset() + 18);
    Solver fast({.hash_bytes = std::size_t{1} << 20});
    Solver reference({.reference = true});
    const int problems = case_count(400);
    int solvable = 0;
    int differences = 0;
    std::set<std::string> unused;
    for (const ConditionEntry* entry : random_conditions()) unused.emplace(entry->name.english);
    for (int done = 0; done < problems && differences < 20;) {
        const Demand& demand = random.pick(demands);
        const int most_men = demand.own_turns + demand.other_turns > 2 ? 3 : 6;
        const RandomProblem problem =
            random_fairy_problem(random, {{most_men, most_men}}, demand.text);
        SolutionTree expected;
        try {
            if (reference_size(GeneralGame(problem.rules), demand) > largest_search) continue;
            const SearchLimits limits{std::chrono::steady_clock::now() + std::chrono::seconds(10)};
            const Outcome outcome =
                reference.list(problem.setting, problem.rules, expected, Solver::no_limit, limits);
            if (outcome.stopped) continue;
            solvable += outcome.solutions > 0;
        } catch (const Stopped&) {
            continue;
        } catch (const InputError&) {
            continue;  // Some pairs of conditions define check in terms of itself.
        }
        SolutionTree found;
        // A search that would never end thus fails with its problem.
        const SearchLimits limits{std::chrono::steady_clock::now() + std::chrono::minutes(1)};
        EXPECT_NO_THROW(
            EXPECT_FALSE(
                fast.list(problem.setting, problem.rules, found, Solver::no_limit, limits).stopped)
            << as_input(problem.setting));
        const bool agrees = found.parts == expected.parts;
        EXPECT_TRUE(agrees) << as_input(problem.setting);
        differences += !agrees;
        for (const ConditionUse& use : problem.setting.conditions) unused.erase(use.word);
        ++done;
    }
    EXPECT_GT(solvable, problems / 10);
    std::cout << problems << " problems, " << solvable << " with solutions, " << differences
              << " differences. Conditions that did not occur: " << unused.size() << '\n';
    for (const std::string& word : unused) {
        if (unused.size() < 20) std::cout << "    " << word << '\n';
    }
}

}  // namespace
}  // namespace dawson::test
