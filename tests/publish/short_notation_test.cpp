#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "analysis/short_solution/short_solution.hpp"
#include "publish/read_back.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string morphy_men = "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 ";

std::string short_text(const std::string& input, const ShortStyle& style = {}) {
    const Problem problem = problem_of(input);
    SolverCache solver_cache;
    std::string text;
    write_short_solution(solver_cache, problem.twins.front(), style, {},
                         [&](const ShortLine& line) { text += line.text() + '\n'; });
    return text;
}

TEST(ShortNotation, ReadsBackAsTheSameTurn) {
    const std::vector<Recipe> recipes{
        {.most_men = {{12, 12}}},
        {.fairies = {"G", "N", "L", "BP", "15", "PA"}, .has_neutrals = true},
        {.conditions = {"Circe"}, .attributes = {Attribute::chameleon}},
        {.conditions = {"AntiCirce"}},
        {.conditions = {"SuperCirce"}, .most_men = {{3, 3}}},
        {.conditions = {"Take&MakeChess"}},
        {.conditions = {"MarsCirce"}},
        {.conditions = {"AndernachChess"}},
        {.conditions = {"MessignyChess"}},
        {.board = Board({8, 8}, Shape::torus)},
        {.board = Board({8, 8}, Shape::projective)},
        {.board = Board({30, 12}, Shape::flat), .most_men = {{3, 3}}},
        {.board = Board({4, 4, 3}, Shape::flat), .most_men = {{4, 4}}},
        {.board = Board::raumschach(), .most_men = {{3, 3}}}};
    Random random(22 + seed_offset());
    for (const Recipe& recipe : recipes) {
        std::uint64_t shortened = 0;
        for (int round = 0; round < case_count(6); ++round) {
            const RandomProblem problem = random_problem(random, recipe);
            SCOPED_TRACE(as_input(problem.setting));
            ReadBack reader{problem.setting, static_cast<Language>(round % 3),
                            round % 2 == 0 ? MoveStyle::short_form : MoveStyle::figurine};
            GeneralGame game(problem.rules);
            std::vector<PlayedTurn> turns;
            game.any_turn([&] {
                turns.push_back(game.describe_last_turn());
                return false;
            });
            for (int sample = 0; sample < 12 && !turns.empty(); ++sample) {
                reader.check_turn(game, random.pick(turns));
            }
            shortened += reader.shortened;
        }
        EXPECT_GT(shortened, 0U);
    }
}

TEST(ShortNotation, NamesTheOriginOnlyWhereItMust) {
    const std::pair<const char*, const char*> cases[] = {
        {"White Kh1 Sb1f1 Black Kh8", "Sbd2"},
        {"White Kh1 Ra1a5 Black Kh8", "R1a3"},
        {"White Kh2 Qa1a3c1 Black Kh7", "Qa1-b2"},
        {"White Kh1 Sb3f1 Black Kh8 Ra1", "Sd2"},
        {"White Kh1 Pb2 Bd2 Black Kh7 Pc3", "bxc3"},
        {"White Kh1 Pe7 Black Kh7 Rd8", "exd8=S"},
        {"White Kh1 Pe5 Black Kh7 Pd5 Option EnPassant d7d6d5", "exd6 e.p."},
        {"White Kh1 La1 Black Kh7 Pa4", "Lxa4-a5"},
        {"White Kh1 Neutral Pe2 Black Kh7", "nPe4"},
        {"White Kh1 Ra1 Black Kh7 Sa4 Condition Circe", "Rxa4[+bSg8]"}};
    for (const auto& [men, expected] : cases) {
        const Setting setting = setting_of(std::string("Pieces ") + men);
        GeneralGame game(rules_of(setting));
        const PositionNotation notation(&game, setting, Language::english, MoveStyle::short_form);
        std::vector<std::string> texts;
        game.any_turn([&] {
            texts.push_back(notation.turn(game.describe_last_turn()));
            return false;
        });
        EXPECT_EQ(std::ranges::count(texts, expected), 1) << men;
    }
}

TEST(ShortSolution, JoinsTheMovesOfOneMan) {
    EXPECT_EQ(short_text(morphy_men + "Stip #2"), "1.Ra6! zz 1...bxa6 2.b7#, 1...B~ 2.Rxa7#\n");
    EXPECT_EQ(short_text(morphy_men + "Stip #2", {Language::german}),
              "1.Ta6! Zz. 1...bxa6 2.b7#, 1...L~ 2.Txa7#\n");
    EXPECT_EQ(short_text(morphy_men + "Stip #2", {Language::french, MoveStyle::figurine}),
              "1.♖a6! blocus 1...bxa6 2.b7#, 1...♗~ 2.♖xa7#\n");
}

TEST(ShortSolution, PutsACorrectionAfterTheRandomMove) {
    EXPECT_NE(
        short_text(morphy_men + "White Sb5 Stip #2").find("1...B~ 2.Rxa7#, 1...Bc7 2.Sxc7#/Rxa7#"),
        std::string::npos);
}

TEST(ShortSolution, HasSetPlayAndTriesWhereTheProblemSpeaksOfThem) {
    EXPECT_EQ(short_text(morphy_men + "Stip #2* Intended Try Ra5"),
              "Set play: 1...B~ 2.Rxa7#\n"
              "1.Ra5? zz but 1...a6!\n"
              "1.Ra6! zz 1...bxa6 2.b7#, 1...B~ 2.Rxa7#\n");
    // With the knight, 1...Bc7 has two answers in the set play.
    EXPECT_TRUE(short_text(morphy_men + "White Sb5 Stip #2*")
                    .starts_with("Set play: 1...Bh2/Bg3/Bf4/Be5/Bd6 2.Rxa7#\n"));
    // The rook has more tries, but one refutation defeats them all.
    const std::string text = short_text(morphy_men + "Stip #2 Option Try");
    EXPECT_EQ(std::ranges::count(text, '?'), 1) << text;
}

TEST(ShortSolution, WritesEachFormOfPlay) {
    const std::pair<const char*, const char*> cases[] = {
        {"White Kc3 Rh8 Black Ka2 Stip h#1", "1.Ka3 Ra8#\n"},
        {"White Kb3 Pg6 Black Kb1 Stip #1", "No solution.\n"},
        {"White Kb3 Pg6 Black Ka1 Stip ser-#3", "1.g7 2.g8=Q 3.Qg1#\n"},
        {"White Kb6 Pc7 Black Ka8 Stip #1", "1.c8=Q#\n1.c8=R#\n"},
        {"White Kc8 Ra5 Pb6 Black Ka8 Bb8 Pa7b7 Stip #2 Option PostKeyPlay",
         "zz 1...B~ 2.Rxa7#, but 1...a6!\nNo solution.\n"}};
    for (const auto& [input, expected] : cases) {
        EXPECT_TRUE(short_text(std::string("Pieces ") + input).starts_with(expected))
            << input << '\n'
            << short_text(std::string("Pieces ") + input);
    }
}

TEST(ShortSolution, SaysWhenSolutionsAreLeftOut) {
    const std::string text =
        short_text("Pieces White Kc3 Rh8 Black Ka2 Stip h#2", {.most_solutions = 2});
    EXPECT_EQ(std::ranges::count(text, '\n'), 3);
    EXPECT_TRUE(text.ends_with("Partial solution.\n")) << text;
}

TEST(ShortSolution, FromTheCommandLine) {
    const std::string input = "Author Morphy\n" + morphy_men + "Stip #2 Twin Move a1 a2";
    const std::string play = "1.Ra6! zz 1...bxa6 2.b7#, 1...B~ 2.Rxa7#\n";
    EXPECT_EQ(run_dawson("solve --notation short", input).out,
              "Morphy: #2\na)\n" + play + "b) wRa1-->a2\n" + play + '\n');
    EXPECT_EQ(run_dawson("solve --keys --notation short --language de", input).out, "Ta6\nTa6\n");
    EXPECT_EQ(run_dawson("solve --notation long", input).out, run_dawson("solve", input).out);
    for (const char* flags : {"--notation tiny", "--notation short --json", "--language latin"}) {
        EXPECT_EQ(run_dawson(std::string("solve ") + flags, input).status, 2) << flags;
    }
}

TEST(Language, KeepsTheMeaningOfIntendedMoves) {
    // In French, `R` is the king.
    const Ran ran = run_dawson("check --language french", morphy_men + "Stip #2 Intended Ra6");
    EXPECT_EQ(ran.out, "<stdin>:1\tsound\t#2\t-\tkey 1.Ta1-a6\n");
}

}  // namespace
}  // namespace dawson::test
