#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "analysis/explore/move_player.hpp"
#include "notation/long_notation.hpp"
#include "solution/tree_queries.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string morphy = "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stip #2";

std::vector<SolutionNode> all_lines(const Setting& setting) {
    std::vector<SolutionNode> lines;
    CallbackSink sink([&](const SolutionNode& line) { lines.push_back(line); });
    Solver({.hash_bytes = 1 << 20}).list(setting, rules_of(setting), sink);
    return lines;
}

/// The texts of the lines of so many turns, from the turn with the index `first` on.
std::vector<std::string> line_ends(const std::vector<SolutionNode>& lines, const Setting& setting,
                                   std::size_t length, std::size_t first) {
    std::vector<std::string> texts;
    for (const SolutionNode& line : lines) {
        const PlayPath turns = main_line_of(line);
        if (turns.size() != length) continue;
        std::string& text = texts.emplace_back();
        for (std::size_t index = first; index < length; ++index) {
            text += Notation(setting.diagram, Language::english).turn(turns[index]->turn) + ' ';
        }
    }
    std::sort(texts.begin(), texts.end());
    return texts;
}

TEST(After, AStalemateIsNoSolutionInJson) {
    const Ran ran =
        run_dawson("solve --json --after 1.Qb6", "Pieces White Kc8 Qb1 Black Ka8 Stipulation #2");
    EXPECT_NE(ran.out.find("\"solutions\":[],\"tries\":[{"), std::string::npos) << ran.out;
}

TEST(After, DoesNotShortenARetractor) {
    const Ran ran = run_dawson("solve --after 'Ra2 Bc7'", morphy + " Stipulation -1w & #2");
    EXPECT_NE(ran.err.find("cannot be shortened"), std::string::npos) << ran.out << ran.err;
}

// These conditions remember what the diagram does not show.
TEST(After, LeavesTheEndsOfTheLinesThatStartSo) {
    Random random(220 + seed_offset());
    int compared = 0;
    for (const char* condition :
         {"", "Circe", "Circe Parrain", "GhostChess", "DuellistChess", "Disparate"}) {
        for (const char* stipulation : {"ser-hx2", "ser-x3"}) {
            for (int round = 0; round < case_count(3); ++round) {
                Recipe recipe{.fairies = {"G"}, .stipulation = stipulation, .most_men = {{2, 2}}};
                if (condition[0] != 0) recipe.conditions = {condition};
                const RandomProblem problem = random_problem(random, recipe);
                SCOPED_TRACE(as_input(problem.setting));
                std::vector<SolutionNode> lines = all_lines(problem.setting);
                if (lines.empty() || main_line_of(lines.back()).size() != 3) continue;
                const SolutionNode first = without_play(lines.back());
                std::erase_if(lines,
                              [&](const SolutionNode& line) { return line.turn != first.turn; });
                const SearchLimits limits;
                MovePlayer player(problem.setting, problem.rules, Language::english, limits);
                player.play(first);
                const Setting rest = player.setting();
                EXPECT_EQ(line_ends(all_lines(rest), rest, 2, 0), line_ends(lines, rest, 3, 1));
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 10);
}

TEST(After, ShortensTheStipulation) {
    const std::string men = "Pieces White Kc3 Rh8 Black Ka2 Pg5 Stip ";
    const char* const cases[][3] = {{"#3*", "Rh7 g4", "#2"},
                                    {"#3", "Rh7", "#3"},
                                    {"#3", "1...g4", "#2"},
                                    {"#3", "1.Rh7 2.Rh6", "#2"},
                                    {"s#3", "Rh7 g4 Rh6", "s#2"},
                                    {"h#2", "g4", "h#1.5"},
                                    {"h#2.5", "1...Rh7", "h#2"},
                                    {"h#3 Option WhiteToPlay", "Rh7 g4", "h#1.5"},
                                    {"h#2 Option Duplex", "Rh7 g4", "h#1"},
                                    {"ser-h=5", "1.g4 2.g3", "ser-h=3"}};
    for (const auto& [stipulation, moves, expected] : cases) {
        const Setting setting = setting_of(men + stipulation);
        const SearchLimits limits;
        const std::vector<WrittenMove> line = read_line_of_moves(moves);
        SolverCache cache({.hash_bytes = 1 << 20});
        const Setting half =
            halves_that_start_with(line[0], setting, cache, Language::english, limits).front();
        MovePlayer player(half, rules_of(half), Language::english, limits);
        for (const WrittenMove& move : line) player.play(player.prepare(move));
        EXPECT_EQ(player.setting().stipulation.text, expected) << stipulation << " after " << moves;
    }
}

TEST(After, KeepsRightsAndPromotions) {
    const auto moves_after = [](const char* moves, const char* input) {
        return run_dawson(std::string("moves --after '") + moves + "'", input).out;
    };
    const char* const rook = "Pieces White Ke1 Rh1 Pe2 Black Ka8 Pd4";
    EXPECT_NE(moves_after("e4", rook).find("d4*e3 ep."), std::string::npos);
    EXPECT_NE(moves_after("e3 Kb8", rook).find("0-0"), std::string::npos);
    EXPECT_EQ(moves_after("Rh2 Kb8 Rh1 Ka8", rook).find("0-0"), std::string::npos);
    EXPECT_NE(moves_after("Kxe2 Kb8", "Pieces White Ke1 Ph7 Black Ka8 Ge2").find("h7-h8=G"),
              std::string::npos);
}

TEST(After, RefusesWhatCannotBePlayed) {
    const std::pair<const char*, const char*> cases[] = {
        {"Rb2", "White has no legal move 'Rb2'"},
        {"Ra6 bxa6 b7", "these moves use up all of '#2'"},
        {"hello", "expected a move, not 'hello'"},
        {"1.Rxa7 2.Ra6", "a side that is in check must move"}};
    for (const auto& [moves, cause] : cases) {
        const Ran ran = run_dawson(std::string("solve --after '") + moves + "'", morphy);
        EXPECT_EQ(ran.status, 2);
        EXPECT_NE(ran.err.find(cause), std::string::npos) << ran.err;
    }
}

TEST(After, SaysWhenTheGoalIsReachedEarly) {
    const Ran ran = run_dawson("solve --after Qc7", "Pieces White Kb6 Qc1 Black Ka8 Stip =2");
    EXPECT_EQ(ran.status, 2);
    EXPECT_NE(ran.err.find("the play has already ended"), std::string::npos) << ran.err;
}

TEST(After, ASeriesEndsAtItsGoal) {
    const Ran ran =
        run_dawson("solve --after Qxc4", "Pieces White Kb6 Qc1 Black Kb8 Pc4a2 Stip ser-x3");
    EXPECT_NE(ran.err.find("the play has already ended"), std::string::npos) << ran.err;
}

TEST(After, TheOtherSideMayEndASeriesAtOnce) {
    const std::string men = "Pieces White Kb6 Qc1 Black Kb8 Stip ";
    EXPECT_EQ(run_dawson("solve --notation short --after Ka8", men + "ser-h=2").out,
              "ser-h=1\n1...Qf4=\n1...Qc7=\n1.Kb8 Qc6=\n\n");
    EXPECT_EQ(run_dawson("solve --count --after Ka8", men + "exact-ser-h=2").out, "1\n");
    EXPECT_EQ(
        run_dawson("solve --keys --after c5", "Pieces White Kh1 Pd5 Black Ka8 Pc7 Stip ser-hep2")
            .out,
        "d5*c6 ep.\n");
}

TEST(After, PlaysTheSecondHalfOfADuplexUnderItsOwnRules) {
    const std::string duplex =
        "Pieces White Ka1 Black Kh8 Rh7 Stip +2 Condition Maximummer Option Duplex";
    EXPECT_EQ(run_dawson("solve --keys --after 'Rh6 Kb2'", duplex).status, 0);
}

TEST(After, ReadsAFairyMoveThatOneSideOfADuplexHas) {
    const std::string duplex =
        "Pieces White Ka1 Rb1 Black Kh8 Pb7 Stip x1 Condition Take&Make Option Duplex";
    EXPECT_EQ(run_dawson("moves --after 'Rb1*b7-b6'", duplex).status, 0);
    const Ran checked = run_dawson("check", duplex + " Intended Rb1*b7-b6 Rb1*b7-b5");
    EXPECT_NE(checked.out.find(":1\tsound\t"), std::string::npos) << checked.out << checked.err;
}

TEST(After, LeavesOutATwinWithoutTheMove) {
    const Ran ran = run_dawson("solve --keys --after 'Ra6 Bc7'", morphy + " Twin Move a1 h1");
    EXPECT_EQ(ran.out, "Ra6*a7\n");
    EXPECT_NE(ran.err.find("warning: in twin b"), std::string::npos) << ran.err;
}

TEST(Why, RefusesARetractorByName) {
    const Ran ran = run_dawson("why Kg6", "Pieces White Kh5 Black Ke8 Stip -1(w+b) & h#1");
    EXPECT_NE(ran.err.find("the moves of a retractor"), std::string::npos) << ran.err;
}

TEST(Why, ExplainsEachKindOfMove) {
    const std::string help = "Pieces White Kc3 Rh8 Black Ka2 Stip h#1";
    const std::string queen = "Pieces White Kb6 Qc1 Black Kb8 Stip ";
    const std::string cases[][3] = {
        {queen + "ser-h=3", "Ka8 Qc7", "1.Ka8 Qc7 reaches the goal\n"},
        {queen + "ser-h=3", "1.Ka8 1...Qc2", "1.Ka8 Qc2 leads to no solution\n"},
        {queen + "pser-#2", "Qf4 Kc8", "1.Qf4+ Kc8 goes on 2.Qc7#\n"},
        {queen + "pser-#3", "Qc8 Kxc8", "1.Qc8+ Kxc8 leads to no solution\n"},
        {morphy, "Ra5", "1.Ra5? fails to 1...a6!\n"},
        {morphy, "Ra6", "1.Ra6! solves: zz 1...bxa6 2.b7#, 1...B~ 2.Rxa7#\n"},
        {morphy, "bxa6", "1.Ra6! bxa6 is answered by 2.b7#\n"},
        {morphy, "Bc7", "1.Ra6! Bc7 is answered by 2.Rxa7#\n1...Bc7 is answered by 2.Rxa7#\n"},
        {morphy, "Ra5 a6", "1.Ra5 a6 has no answer\n"},
        {morphy, "Ra5 a6 Rxa6", "1.Ra5 a6 2.Rxa6+? fails to 2...bxa6!/Ba7!\n"},
        {"Pieces White Kb6 Qc1 Black Ka8 Stip #2", "Qc7", "1.Qc7? stalemates\n"},
        {"Pieces Black Kc8 Rb5 Ph7 White Ka8 Ph2 Stip +1 Option Duplex", "Ra5", "1.Ra5+ solves\n"},
        {"Pieces Black Kc3 Rh8 White Ka2 Stip h#1 Option Duplex", "Ka3",
         "1.Ka3 goes on 1...Ra8#\n"},
        {"Pieces White Kc3 Rh8 Black Ka1 Stip ser-h#2", "Ka2 Ka3 Ra8",
         "1.Ka2 2.Ka3 Ra8# reaches the goal\n"},
        {help, "Ka3", "1.Ka3 goes on 1...Ra8#\n"},
        {help, "Kb1", "1.Kb1 leads to no solution\n"},
        {help, "Ka3 Ra8", "1.Ka3 Ra8# reaches the goal\n"}};
    for (const auto& [input, moves, expected] : cases) {
        const Ran ran = run_shell("dawson why --notation short '" + moves + "' | cut -f2", input);
        EXPECT_EQ(ran.out, expected) << ran.err;
    }
    EXPECT_EQ(run_dawson("why --after Ra5 a6", morphy).out, run_dawson("why 'Ra5 a6'", morphy).out);
}

}  // namespace
}  // namespace dawson::test
