#include "solver/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <string>
#include <vector>

#include "solver/turns/perft.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

const Resources on_threads{.threads = 3, .hash_bytes = 1, .serial_nodes = 0};

std::vector<SolutionTree::Part> play_of(Solver& solver, const RandomProblem& problem) {
    SolutionTree tree;
    solver.solve(problem.setting, problem.rules, tree);
    return tree.parts;
}

TEST(Solver, ThreadsTableAndShortcutsChangeNothing) {
    Solver unaided({.reference = true});
    Solver threaded(on_threads);
    Solver plain;
    Random random(1 + seed_offset());
    int solved = 0;
    for (const char* stipulation : {"#2", "=2", "sx2", "r+2", "exact-#2", "h#2", "hsx2", "ser-x3",
                                    "ser-h#2", "pser-#2", "exact-ser-+2", "reci-hx2", "win 2"}) {
        for (int round = 0; round < case_count(6); ++round) {
            RandomProblem problem =
                random_problem(random, {.stipulation = stipulation, .most_men = {{2, 2}}});
            SCOPED_TRACE(as_input(problem.setting));
            problem.setting.options.variations = problem.setting.options.tries = true;
            ASSERT_TRUE(play_of(threaded, problem) == play_of(unaided, problem));

            SolutionTree list;
            const Outcome listed = unaided.list(problem.setting, problem.rules, list);
            solved += listed.solutions > 0 ? 1 : 0;
            for (Solver* solver : {&plain, &threaded}) {
                const Outcome counted = solver->count(problem.setting, problem.rules);
                EXPECT_EQ(counted.solutions, listed.solutions);
                EXPECT_EQ(counted.short_solutions, listed.short_solutions);
                EXPECT_EQ(solver->decide(problem.setting, problem.rules).solutions,
                          listed.solutions > 0 ? 1U : 0U);
            }
        }
    }
    EXPECT_GE(solved, 15);
}

TEST(Solver, StopsAtTheCallersLimit) {
    const Setting setting = setting_of("Pieces White Kb6 Rh1 Black Ka8 Stipulation #2");
    Solver solver;
    const Outcome all = solver.count(setting, rules_of(setting));
    EXPECT_EQ(all.solutions, 12U);
    EXPECT_EQ(all.short_solutions, 1U);
    EXPECT_TRUE(all.is_exhaustive() && all.used_bitboards);
    const Outcome some = solver.count(setting, rules_of(setting), 2);
    EXPECT_EQ(some.solutions, 2U);
    EXPECT_TRUE(some.cut_short);
}

TEST(Solver, AnswersTheFlagAndTheDeadlineAndIsWholeAfterwards) {
    const Setting endless = setting_of("InitialGameArray Stipulation #30");
    const Setting easy = setting_of("Pieces White Kc6 Rh1 Black Ka8 Stipulation #2");
    for (const Resources& resources : {Resources{}, on_threads}) {
        Solver solver(resources);
        std::atomic<bool> stop = false;
        const SearchLimits flagged{.stop = &stop,
                                   .progress = [&](const Progress&) { stop = true; }};
        EXPECT_TRUE(solver.count(endless, rules_of(endless), Solver::no_limit, flagged).stopped);
        const SearchLimits late{.deadline = std::chrono::steady_clock::now()};
        EXPECT_TRUE(solver.decide(endless, rules_of(endless), late).stopped);
        EXPECT_EQ(solver.count(easy, rules_of(easy)).solutions, 2U);
    }
}

TEST(Solver, StopsInsideATurnOfManyMovesAndInsidePerft) {
    const std::atomic<bool> stop = true;
    const Setting setting = setting_of("InitialGameArray Condition AllMove Stipulation #2");
    EXPECT_TRUE(
        Solver().count(setting, rules_of(setting), Solver::no_limit, {.stop = &stop}).stopped);
    EXPECT_THROW(perft(rules_of(setting), 1, false, {.stop = &stop}), Stopped);
    EXPECT_THROW(perft(rules_of("InitialGameArray"), 12, false, {.stop = &stop}), Stopped);
}

TEST(Solver, KeepsProbabilitiesExactBeyondTheMachinesIntegers) {
    const std::string text =
        solution_of("Board 4x4 Condition Dice Pieces White Ka1 Rb1 Black Kd4 Stipulation win 16");
    EXPECT_NE(text.find("wins with chance 126796243450802467184837/442147839441466715799552\n"),
              std::string::npos)
        << text;
}

TEST(Solver, SaysWhenAnOptionHasNarrowedTheSearch) {
    for (const std::string option :
         {"Threat 1", "MaxFlightsquares 1", "NonTrivial 0 1", "StartMoveNumber 2", "Variation"}) {
        const Setting setting = setting_of("Pieces White Kc6 Rh1 Black Ka8 Stip #4 Opt " + option);
        EXPECT_EQ(Solver().count(setting, rules_of(setting)).narrowed, option != "Variation");
    }
}

/// The length of each key's shortest win must be the least `win n` that has the key.
void expect_wins_as_by_length(const std::string& position, int longest, std::size_t keys) {
    const Setting setting = setting_of(position + " Stipulation win");
    SolutionTree unlimited;
    EXPECT_TRUE(Solver().list(setting, rules_of(setting), unlimited).is_exhaustive());
    const std::vector<SolutionNode>& wins = unlimited.parts.at(0).plays;
    EXPECT_EQ(wins.size(), keys);
    for (int length = 1; length <= longest; ++length) {
        const Setting limited = setting_of(position + " Stipulation win " + std::to_string(length));
        const auto is_in_time = [&](const SolutionNode& key) { return key.win_length <= length; };
        EXPECT_EQ(Solver().count(limited, rules_of(limited)).solutions,
                  std::count_if(wins.begin(), wins.end(), is_in_time));
    }
}

TEST(BareWin, FindsEveryWinAndProvesTheDraws) {
    // Only the two rook moves next to the king, which takes it, throw the win away.
    expect_wins_as_by_length("Board 4x4 Pieces White Ka1 Rc1 Black Kd4", 12, 6);
    expect_wins_as_by_length("Board 5x5 Pieces White Ka1 Bb1 Black Ke5", 4, 0);
}

}  // namespace
}  // namespace dawson::test
