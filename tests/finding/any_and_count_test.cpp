#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <string>

#include "analysis/verdict/judge.hpp"
#include "render/text/verdict_text.hpp"
#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

/// Edward Lasker - Thomas, London 1912. White mates in 7; no test could refute the other moves.
const std::string king_hunt = "FEN rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ -\n";

std::vector<SolutionNode> any_play(const std::string& text, const Resources& resources = {}) {
    const Setting setting = setting_of(text);
    SolutionTree tree;
    const Outcome outcome =
        Solver(resources).solve(setting, rules_of(setting), tree, {.wants_any = true});
    EXPECT_FALSE(outcome.stopped);
    EXPECT_EQ(tree.parts.size(), 1U);
    EXPECT_EQ(outcome.is_exhaustive(), tree.parts.at(0).plays.empty());
    return tree.parts.at(0).plays;
}

/// Returns the plies of the longest line.
int expect_mate_in_each_line(const SolutionNode& node) {
    EXPECT_TRUE(!node.next.empty() || node.reaches_goal());
    int plies = node.ply + 1;
    for (const SolutionNode& next : node.next) {
        plies = std::max(plies, expect_mate_in_each_line(next));
    }
    return plies;
}

TEST(AnySolution, FindsALongMateAndShowsItsProof) {
    for (const int threads : {1, 2}) {
        const auto plays = any_play(king_hunt + "Stipulation #11 Option Variation Try SetPlay",
                                    {.threads = threads});
        ASSERT_EQ(plays.size(), 1U);
        EXPECT_EQ(plays[0].role, TurnRole::key);
        const int plies = expect_mate_in_each_line(plays[0]);
        EXPECT_TRUE(plies >= 13 && plies <= 21) << plies;
    }
}

TEST(AnySolution, FindsAWinOfAnyLength) {
    EXPECT_EQ(any_play("FEN rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - -\n"
                       "Condition Giveaway Stipulation win")
                  .size(),
              1U);
}

TEST(AnySolution, IsOneOfAllTheSolutionsOrProvesThatThereIsNone) {
    Random random(22 + seed_offset());
    Solver solver({.nodes_before_finding = 0});
    int solved = 0;
    int unsolved = 0;
    for (const char* stipulation : {"#2", "#5", "s#2", "h#2", "ser-h#3", "win 5", "exact-#2"}) {
        for (int round = 0; round < case_count(5); ++round) {
            const RandomProblem problem =
                random_problem(random, {Board({5, 5}, Shape::flat), {}, {}, stipulation, {{3, 2}}});
            SCOPED_TRACE(as_input(problem.setting));
            SolutionTree all;
            SolutionTree one;
            solver.list(problem.setting, problem.rules, all);
            solver.solve(problem.setting, problem.rules, one, {.wants_any = true});
            const std::vector<SolutionNode>& plays = all.parts.at(0).plays;
            ASSERT_EQ(one.parts.at(0).plays.size(), plays.empty() ? 0U : 1U);
            ++(plays.empty() ? unsolved : solved);
            if (plays.empty()) continue;
            EXPECT_NE(std::ranges::find(plays, one.parts[0].plays[0]), plays.end());
        }
    }
    EXPECT_TRUE(solved >= 5 && unsolved >= 5);
}

TEST(KeyFinder, TellsAStoppedCheckThatTheKeyWorks) {
    const Problem problem = problem_of(king_hunt + "Stipulation #7");
    const Twin& twin = problem.twins.front();
    std::atomic<bool> stop = false;
    const auto stop_at_key = [&](const Progress& progress) {
        stop = stop || (progress.keys_found > 0 && progress.seconds_left);
    };
    SolverCache cache;
    const Judgement judgement = judge(cache, twin.setting, {.keys = {"Qh5*h7"}}, {},
                                      {.stop = &stop, .progress = stop_at_key})
                                    .front();
    const std::string text = evidence_text(judgement, twin.setting, Language::english);
    EXPECT_EQ(judgement.verdict, Verdict::unknown) << text;
    for (const char* part : {"key 1.Qh5*h7", "; the intended key works; no cook found; partial",
                             "; the rest would take about "}) {
        EXPECT_NE(text.find(part), std::string::npos) << text;
    }
}

std::string count_of(const std::string& text, const Resources& resources = {}) {
    const Setting setting = setting_of(text);
    std::string digits;
    EXPECT_TRUE(Solver(resources).count_all(setting, rules_of(setting), digits).is_exhaustive());
    return digits;
}

TEST(CountAll, GoesBeyondTheMachinesIntegers) {
    // With l lines that end in line with h8 and o others, one more move of the rook makes
    // 6l + 2o and 7l + 12o. This is l after 39 moves.
    const std::string rook = "Pieces White Ra1 Stipulation exact-ser-zh8 40 Option NoWK NoBK";
    EXPECT_EQ(count_of(rook), "58790003001545252970704156358699799190437888");
    EXPECT_EQ(count_of(rook, {.threads = 2}), count_of(rook));
}

TEST(CountAll, AgreesWithTheList) {
    Random random(23 + seed_offset());
    Solver solver({.hash_bytes = 1});
    std::uint64_t lines = 0;
    for (const char* stipulation : {"h#3", "h=2", "hsx2", "ser-h#4", "ser-x4", "pser-hx3",
                                    "reci-hx2", "1->ser-hx2", "exact-hx2", "hrx2", "#2"}) {
        for (int round = 0; round < case_count(4); ++round) {
            RandomProblem problem =
                random_problem(random, {Board({4, 4}, Shape::flat), {}, {}, stipulation, {{2, 1}}});
            problem.setting.options.null_moves = round == 3 && stipulation[1] == 's';
            SCOPED_TRACE(as_input(problem.setting));
            const Outcome listed = solver.count(problem.setting, problem.rules);
            std::string digits;
            EXPECT_EQ(solver.count_all(problem.setting, problem.rules, digits).solutions,
                      listed.solutions);
            EXPECT_EQ(digits, std::to_string(listed.solutions));
            lines += listed.solutions;
        }
    }
    EXPECT_GE(lines, 300U);
}

}  // namespace
}  // namespace dawson::test
