// Studies, from the input to the output.

#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

const std::string opposition = "Pieces White Ke5 Pe4 Black Ke7 ";

TEST(Study, SaavedrasIsWonByThePawnAlone) {
    const std::string study = "Pieces White Kb6 Pc6 Black Ka1 Rd5 Stipulation +";
    const std::string text = solution_of(study, {});
    EXPECT_TRUE(text.starts_with("\n   1.c6-c7 ! (win 26)\n\n\n  1.c6-c7 ")) << text;
    EXPECT_TRUE(mentions(text, " 26.") && text.ends_with(" #\n")) << text;
    const std::string later = solution_of("Pieces White Kc2 Pc7 Black Ka1 Rd4 Stipulation +", {});
    EXPECT_TRUE(later.starts_with("\n   1.c7-c8=R ! (win ")) << later;
    EXPECT_FALSE(mentions(later, "=Q !"));
}

TEST(Study, RetisIsDrawnByTheDiagonal) {
    const std::string text = solution_of("Pieces White Kh8 Pc6 Black Ka6 Ph5 Stipulation =", {});
    EXPECT_TRUE(text.starts_with("\n   1.Kh8-g7 !\n\n\n  1.Kh8-g7 ")) << text;
    EXPECT_TRUE(mentions(text, "2.Kg7-f6")) << text;
}

TEST(Study, HasTheKeysOfABareWinAndOfTheReference) {
    for (const char* men : {"Board 4x5 Pieces White Ka1 Pc2 Black Kd5",
                            "Board 4x4 Pieces White Ka1 Rc1 Black Kd4 Condition Madrasi",
                            "Board 4x4 Pieces White Ra1 Black Bd3 Pb4 Condition Giveaway"}) {
        const std::string frame = std::string(men) + " Stipulation ";
        const std::string won = solution_of(frame + "+", {});
        EXPECT_TRUE(won.starts_with(solution_of(frame + "win", {}))) << men;
        EXPECT_EQ(won, solution_of(frame + "+", {.reference = true}));
        EXPECT_EQ(solution_of(frame + "=", {}), solution_of(frame + "Draw", {.reference = true}));
    }
}

TEST(Study, WinIsABareWinOnlyWithoutCheck) {
    const std::string game = "Pieces White Rh1 Black Pb2 Condition Giveaway Stipulation ";
    EXPECT_EQ(solution_of(game + "Win", {}), solution_of(game + "win", {}));
    const std::string chess = "Pieces White Kc6 Rh1 Black Ka8 Stipulation ";
    EXPECT_EQ(solution_of(chess + "Win", {}), solution_of(chess + "+", {}));
    EXPECT_NE(solution_of(chess + "Win", {}), solution_of(chess + "win", {}));
}

TEST(Study, KnowsTheRightsToCastleAndToTakeEnPassant) {
    const std::string castling = "Pieces White Ke1 Ra1 Black Kd8 Rb2 Stipulation +";
    EXPECT_TRUE(mentions(solution_of(castling, {}), "1.0-0-0 + ! (win "));
    EXPECT_FALSE(mentions(solution_of(castling + " Option NoCastling a1", {}), "!"));
    const std::string passant =
        "Pieces White Kh1 Pb5 Black Kh8 Pa5 Condition PromOnly Q Stipulation +";
    EXPECT_TRUE(mentions(solution_of(passant + " Option EnPassant a7a6a5", {}), "1.b5*a6 ep. !"));
    EXPECT_FALSE(mentions(solution_of(passant, {}), "1.b5*a6"));
}

TEST(Study, WithBlackToMoveEveryDefenceMustFail) {
    const std::string text = solution_of(opposition + "Stipulation + Option PostKeyPlay", {});
    EXPECT_TRUE(mentions(text, "  1...Ke7-") && text.ends_with(" #\n")) << text;
    EXPECT_EQ(solution_of(opposition + "Stipulation +", {}), "\n");
    const std::string drawn =
        solution_of("Pieces White Ke3 Pe4 Black Ke7 Stipulation + Option PostKeyPlay", {});
    EXPECT_TRUE(mentions(drawn, "1...Ke7-e6") && mentions(drawn, "refutes.")) << drawn;
}

TEST(Study, CheckListsTheDualsAndRefutesAWrongKey) {
    const std::string study = "Pieces White Kd1 Pb4 Black Kf8 Stipulation +\n";
    const Ran sound = run_dawson("check -", study + "Intended 1.Kc2");
    EXPECT_EQ(sound.status, 0);
    EXPECT_TRUE(mentions(sound.out, "\tsound\t+\t-\tkey 1.Kd1-c2; after 1.Kd1-c2 1..."))
        << sound.out;
    EXPECT_TRUE(mentions(sound.out, " either 6.Kb5-c6 or 6.Kb5-a5 or 6.Kb5-c5")) << sound.out;
    EXPECT_FALSE(mentions(sound.out, "=Q")) << sound.out;
    EXPECT_TRUE(mentions(run_dawson("check --strict -", study).out, "\tdual\t"));
    const Ran wrong = run_dawson("check -", study + "Intended 1.Kd2");
    EXPECT_TRUE(mentions(wrong.out, "intended 1.Kd1-d2 fails to 1...Kf8-e")) << wrong.out;
    EXPECT_TRUE(mentions(run_dawson("solve --json -", study).out, "\"main_line\":[{"));
}

TEST(Study, SaysWhyItIsNotSolved) {
    const std::string many = "Pieces White Ka1 Pa2b2 Black Kh8 Pg7h7 Stipulation =";
    const Ran checked = run_dawson("check -", many);
    EXPECT_EQ(checked.status, 3);
    EXPECT_TRUE(mentions(checked.out, "\tunknown\t=\t-\tthe study is not solved: it has 6 men"))
        << checked.out;
    const Ran solved =
        run_dawson("solve --hash 8M -", "Pieces White Ka1 Rb1 Pa2 Black Kh8 Rg8 Stipulation +");
    EXPECT_EQ(solved.status, 3);
    EXPECT_TRUE(mentions(solved.err, "need a larger --hash")) << solved.err;
    EXPECT_TRUE(mentions(solved.out, "Partial")) << solved.out;
    for (const char* command : {"solve --notation short", "why a4"}) {
        const Ran ran = run_dawson(command, many);
        EXPECT_TRUE(ran.status == 3 && mentions(ran.err, "it has 6 men")) << command << ran.err;
    }
}

TEST(Study, GoesOnAfterOneMoveAndIsPrintedToItsEnd) {
    const std::string study = "Pieces White Kd1 Pb4 Black Kf8 Stipulation +";
    EXPECT_EQ(run_dawson("solve --count --after 1.Kc2", study).out, "1\n");
    EXPECT_EQ(run_dawson("solve --count --after 1.Kd2", study).out, "0\n");
    EXPECT_TRUE(mentions(run_dawson("why Ke7", study).out, "Kf8-e7 is answered by 2.Kc2-b3"));
    const std::string printed = run_dawson("solve --notation short", study).out;
    EXPECT_TRUE(mentions(printed, "1.Kc2! ") && printed.ends_with("#\n\n")) << printed;
}

TEST(Study, IsReadAsCollectionsWriteIt) {
    const std::string olive = "---\nalgebraic:\n  white: [Ke5, Pe4]\n  black: [Ke7]\nstipulation: ";
    const std::string yacpdb = R"({"algebraic": {"white": ["Ke5", "Pe4"], "black": ["Ke7"]}, )";
    const std::string white_moves = "[FEN \"8/4k3/8/4K3/4P3/8/8/8 w - - 0 1\"]\n";
    const std::string black_moves = "[FEN \"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1\"]\n";
    const std::tuple<std::string, StudyAim, bool> entries[] = {
        {olive + "+", StudyAim::win, false},
        {olive + "\"=\"", StudyAim::draw, false},
        {olive + "+ Black to move", StudyAim::win, true},
        {yacpdb + R"("stipulation": "= Black to move"})", StudyAim::draw, true},
        {"[Stipulation \"Draw\"]\n" + white_moves + "\n*", StudyAim::draw, false},
        {"[Event \"White to play and win\"]\n" + white_moves + "\n*", StudyAim::win, false},
        {"[Black \"(=0000.10e5e7)\"]\n" + white_moves + "\n*", StudyAim::draw, false},
        {"[Black \"(+0000.10e5e7)\"]\n" + black_moves + "\n1... Kd7 1-0", StudyAim::win, true},
        {"[Event \"Study\"]\n[Result \"1-0\"]\n" + black_moves + "\n1-0", StudyAim::win, true},
        {"[Event \"Black to play and draw\"]\n" + black_moves + "\n*", StudyAim::draw, false},
        {"[Event \"White wins, mate in 9\"]\n" + white_moves + "\n*", StudyAim::none, false},
    };
    for (const auto& [entry, aim, is_after_key] : entries) {
        const Setting setting = setting_of(entry);
        EXPECT_EQ(setting.stipulation.study, aim) << entry;
        EXPECT_EQ(setting.options.post_key_play, is_after_key) << entry;
    }
}

}  // namespace
}  // namespace dawson::test
