// Lines of intended play: how they are read, written and checked.

#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "formats/translation.hpp"
#include "language/writer/problem_writer.hpp"
#include "notation/intended/written_lines.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

std::string lines_in(const std::string& commands) {
    std::string text;
    for (const WrittenLine& line :
         read_lines(problem_of(commands + "\nPieces White Ka1").twins[0].intention))
        text += (text.empty() ? "" : " | ") + line.text();
    return text;
}

/// The verdict and the evidence.
std::string checked(const std::string& input) {
    const std::string out = run_shell("dawson check | cut -f2,5", input + '\n').out;
    return out.substr(0, out.size() - 1);
}

// clang-format off

TEST(PlayLines, SplitWhereTheyBranch) {
    const std::pair<const char*, const char*> cases[] = {
        {"Play Ra6 bxa6 b7#", "1.Ra6 bxa6 2.b7"},
        {"Play 1.Sf4! threat Qh1", "1.Sf4 2.Qh1"},
        {"Play 1.Sf4! (2.Qh1#) exf2 2.Qd3# e5, e6 2.Qa1#", "1.Sf4 2.Qh1 | 1.Sf4 exf2 2.Qd3 | 1.Sf4 e5 | 1.Sf4 e6 2.Qa1"},
        {"Play 1.Ra5? (2.Rb5) a6!", "1.Ra5? 2.Rb5 | 1.Ra5? a6"},
        {"Play 1.Ra5? threat: 2.Rb5 but a6!", "1.Ra5? 2.Rb5 | 1.Ra5? a6"},
        {"Play 1...Bc7 2.Rxa7# 1.Ra6! zz", "1...Bc7 2.Rxa7 | 1.Ra6 zugzwang"},
        {"Intended 1.Ra6! B~ 2.Rxa7# 1...bxa6 2.b7#", "1.Ra6 | 1.Ra6 bxa6 2.b7"},
        {"Intended Ra6 Sb5 Try Ra5", ""},
        {"Play 1.Ra6! tempo", "1.Ra6 zugzwang"}, {"Play 1.Ra6! (waiting)", "1.Ra6 zugzwang"},
        {"Play 1.b3 Kxb3+ x/Rxb3 x", "1.b3 Kxb3 | 1.b3 Rxb3"},
        {"Play 1 Ra6! bxa6 2 b7", "1.Ra6 bxa6 2.b7"},
        {"Play 1.Sf4! (threat 2.Qh1#)", "1.Sf4 2.Qh1"}, {"Play 1.Sf4! (> 2.Qh1#)", "1.Sf4 2.Qh1"},
        {"Play 1.Sf4! (zz)", "1.Sf4 zugzwang"}, {"Play 1.Sf4! (not 1.Sf3?) (Sg4?)", "1.Sf4"},
        {"Play 1.Sf4! (2.Qh1#/Qh2#) e5+/B~ 2.Qa1", "1.Sf4 2.Qh1 | 1.Sf4 2.Qh2 | 1.Sf4 e5 2.Qa1 | 1.Sf4 B~ 2.Qa1"},
        {"Play 1.R/Ba1-a2 b1=Q/b1=R 2.e8/Q", "1.R/Ba1-a2 b1=Q 2.e8/Q | 1.R/Ba1-a2 b1=R 2.e8/Q"},
        {"Play 1.Ke1-e3/wPe4-e2 R/Ba2/R/Ba3", "1.Ke1-e3/wPe4-e2 R/Ba2 | 1.Ke1-e3/wPe4-e2 R/Ba3"},
    };
    for (const auto& [commands, lines] : cases) EXPECT_EQ(lines_in(commands), lines) << commands;
}

TEST(PlayLines, JoinTheKeysAfterIntended) {
    const std::string one = "Pieces White Kc3 Rh8 Black Ka2 Stip h#1\nPlay 1.Ka3 Ra8#\nIntended ";
    EXPECT_EQ(checked(one + "Ka2-a3"), "sound\tsolution 1.Ka2-a3 Rh8-a8#");
    EXPECT_NE(checked(one + "Kb1").find("intended 1.Ka2-b1 fails"), std::string::npos);
    const std::string two = "Pieces White Kc7 Rh1 Pb6 Black Ka7 Stip h#1\nPlay 1.Ka8 Rh8#\nIntended ";
    EXPECT_TRUE(checked(two + "Ka8 Ka8").starts_with("sound"));
    EXPECT_TRUE(checked(two + "Ka8").starts_with("cooked"));
}

TEST(PlayLines, MayBeNumberedAsInAGameAfterAFen) {
    const std::string black = "FEN r7/8/8/8/8/1p6/PP6/KBk5 b Stip #2\nPlay ";
    EXPECT_EQ(checked(black + "23...Ra3! 24.bxa3 b2#"), "sound\tkey 1.Ra8-a3");
    EXPECT_EQ(checked(input_text(problem_of(black + "1...Ra3!"))), "sound\tkey 1.Ra8-a3");
    EXPECT_EQ(checked(black + "1.Ra3! bxa3 2.b2#\nPlay 1...Bc2 2.Rxa2#"), "sound\tkey 1.Ra8-a3");
}

TEST(PlayLines, MayEndASeriesEarly) {
    EXPECT_EQ(checked("Pieces White Kb6 Qc1 Black Kb8 Stip ser-h=3\nPlay 1.Ka8 Qc7="),
              "short\t2 moves sooner by 1.Kb8-a8 Qc1-f4=");
}

TEST(PlayLines, AreRefusedIfTheyAreNoLines) {
    const std::pair<const char*, const char*> cases[] = {
        {"Play\n", "expected a line of moves"}, {"Play 2", "expected a line of moves"},
        {"Play 1.Ra6 wins", "expected a move, not 'wins'"}, {"Play 1.R~? a6!", "does not name its square"},
        {"Play 1.Ra6! threat", "expected a move at the end"}, {"Play 1.Ra5? but", "expected a move at the end"},
        {"Play 1.Ra6! bxa6 2.", "expected a move at the end"},
        {"Play 1.Ra6 bxa6 4.b7", "does not follow"}, {"Play 1.Ra6 bxa6 2.b7?", "only a first move"},
        {"Pla 1.Ra6", "unknown"},
    };
    for (const auto& [text, cause] : cases)
        EXPECT_NE(refusal_of(text).find(cause), std::string::npos) << text << ": " << refusal_of(text);
}

TEST(PlayLines, LeaveAbbreviationsAndHeadingsAlone) {
    EXPECT_EQ(setting_of("Condition Madrasi\nPlay 1.e4").conditions.size(), 1U);
    EXPECT_EQ(problem_commands(problem_of("Condition Madrasi Pl")), problem_commands(problem_of("Condition Madrasi PlusChess")));
    EXPECT_EQ(setting_of("Define PL N Pieces White PL a1").diagram.men.size(), 1U);
    EXPECT_EQ(setting_of("Play and win\nBeginProblem Pieces White Ka1").diagram.men.size(), 1U);
}

TEST(PlayLines, AreWrittenBackWithTheirTwins) {
    const std::string text = problem_commands(in_english(problem_of(
        "Steine weiss Ka1 Ta2\nIntended Ta3 1.Ta4! Kb8 2.Tb4\nPlay 1.Ta5? Zugzwang\nZwilling Drehung 90\nPlay 1...Kb8 2.Tb1")));
    EXPECT_EQ(text, "Pieces White Ka1 Ra2\nIntended Ra3 1.Ra4! Kb8 2.Rb4\nPlay 1.Ra5? Zugzwang\nTwin Rotate 90\nPlay 1...Kb8 2.Rb1\n");
    EXPECT_EQ(problem_commands(problem_of(text)), text);
    const std::string morphy = "FEN kbK5/pp6/1P6/8/8/8/8/R7\nStipulation #2\nPlay 1.Ra6! bxa6 2.b7#\n";
    EXPECT_NE(run_dawson("convert --to epd", morphy).out.find("bm Ra6;"), std::string::npos);
    EXPECT_NE(run_shell("dawson convert --to json | dawson convert --to popeye", morphy).out.find("Play 1.Ra6! bxa6 2.b7#"), std::string::npos);
}

TEST(PlayLines, AreCheckedInBattlePlay) {
    const std::string morphy = "FEN kbK5/pp6/1P6/8/8/8/8/R7\nStipulation #2\n";
    const std::pair<const char*, const char*> cases[] = {
        {"Play 1.Ra6! zugzwang\nPlay 1.Ra6! bxa6 2.b7#\nPlay 1.Ra5? a6!\nPlay 1...Bc7 2.Rxa7#", ""},
        {"Play 1.Ra6! bxa6 2.Kc7", "in 1.Ra6 bxa6 2.Kc7, Kc7 is no legal move"},
        {"Play 1.Ra6! bxa6 2.Kd7", "in 1.Ra6 bxa6 2.Kd7, 2.Kc8-d7 is no mate"},
        {"Intended 1.Ra6! bxa6 2.Kd7", "in 1.Ra6 bxa6 2.Kd7, 2.Kc8-d7 is no mate"},
        {"Play 1.Ra6#", "in 1.Ra6, 1.Ra1-a6 is no mate"},
        {"Play 1...B~ 2.Rxa7#\nPlay 1.Ra6! zz 1...bxa6 2.b7#, 1...B~ 2.Rxa7#", ""},
        {"Play 1.Ra6! ~ 2.Rxa7#\nPlay 1.Ra6! bxa6 2.b7#", ""},
        {"Play 1.Ra6! ~ 2.Rxa7#", "in 1.Ra6 b7*a6 2.Rxa7, Rxa7 is no legal move"},
        {"Play 1.Ra6! K~ 2.Rxa7#", "in 1.Ra6 K~ 2.Rxa7, K~ is no legal move"},
        {"Play 1.Ra6! Bc7/bxa6 2.Rxa7#", "in 1.Ra6 bxa6 2.Rxa7, Rxa7 is no legal move"},
        {"Play 1.Rxa6!", "in 1.Rxa6, Rxa6 takes nothing"},
        {"Play 1.Ra6! b7-a6 2.b7#", "in 1.Ra6 b7-a6 2.b7, b7-a6 is a capture"},
        {"Intended 1.Rxa6! b7-a6 2.b7#", ""},
        {"Play 1.Ra6! threat 2.Rxa7", "in 1.Ra6 2.Rxa7, 2.Ra6*a7+ fails to 2...Bb8*a7"},
        {"Play 1.Ra6!\nPlay 1.Ra5? Bc7!", "in 1.Ra5? Bc7, 1...Bb8-c7 does not refute, unlike 1...a7-a6"},
        {"Play 1.Ra6!\nPlay 1...a6", "in 1...a6, 1...a7-a6 has no answer"},
    };
    for (const auto& [play, fault] : cases) {
        EXPECT_EQ(checked(morphy + play), *fault == 0 ? "sound\tkey 1.Ra1-a6" : "incomplete\tkey 1.Ra1-a6; " + std::string(fault));
    }
}

TEST(PlayLines, GiveARandomSetMoveToTheFirstSideOfADuplex) {
    EXPECT_EQ(checked("FEN kbK5/pp6/1P6/8/8/8/8/R7 Stipulation #2 Option Duplex Intended Ra6\nPlay 1...B~ 2.Rxa7#"),
              "sound\tkey 1.Ra1-a6\nunsolvable\tno solution");
}

TEST(PlayLines, NameEveryThreatAnswerAndRefutation) {
    const std::string rooks = "Pieces White Kf6 Ra1b1 Black Kh8 Pc5d5\nStipulation #2\n";
    const std::tuple<const char*, const char*, bool> cases[] = {
        {"Play 1.Kg6! zugzwang", "it threatens 2.", true},
        {"Play 1.Kg6! threat 2.Ra8", "there is another threat: 2.Rb1-b8#", true},
        {"Play 1.Kg6! (2.Ra8, 2.Rb8)", "in 1.Kg6", false},
        {"Play 1.Kg6! (2.Ra8#/Rb8#)", "in 1.Kg6", false},
        {"Play 1.Kg6! c4 2.Ra8", "1...c5-c4 does not parry 2.", true},
        {"Intended 1.Kg6! c4 2.Ra8", "in 1.Kg6", false},
        {"Play 1.Ke5? c4!", "there is another refutation: 1...", true},
    };
    for (const auto& [play, fault, is_there] : cases)
        EXPECT_EQ(checked(rooks + play).find(fault) != std::string::npos, is_there) << checked(rooks + play);
    EXPECT_NE(checked("Pieces White Kg6 Ra1b1 Black Kh8 Pc5\nStipulation #2\nPlay 1...c4 2.Ra8").find("a dual: 2.Rb1-b8#"), std::string::npos);
}

TEST(PlayLines, AreCheckedInHelpAndSeriesPlay) {
    const std::string help = "Pieces White Kg6 Ra1 Black Kg8\nStipulation h#1\n";
    EXPECT_EQ(checked(help + "Play 1.Kh8 Ra8#"), "sound\tsolution 1.Kg8-h8 Ra1-a8#");
    EXPECT_EQ(checked(help + "Play 1.Kh8 Ra8#\nPlay 1...Ra8#\nIntended Kh8"), "sound\tsolution 1.Kg8-h8 Ra1-a8#");
    EXPECT_NE(checked(help + "Play 1.Kh8 Rh1").find("in 1.Kh8 Rh1, 1...Ra1-h1+ fails to 2.Kh8-g8"), std::string::npos);
    // The cook starts like the intended line, and comes first or last.
    const std::string dual = "Pieces White Kg6 Ra1b1 Black Kg8\nStipulation exact-h#1\n";
    EXPECT_EQ(checked(dual + "Play 1.Kh8 Ra8#"), "cooked\tcook 1.Kg8-h8 Rb1-b8#");
    EXPECT_EQ(checked(dual + "Play 1.Kh8 Rb8#"), "cooked\tcook 1.Kg8-h8 Ra1-a8#");
    const std::string series = "Pieces White Ka1 Pe2 Black Kh8\nStipulation ser-ze5 2\n";
    EXPECT_EQ(checked(series + "Play 1.e4 2.e5").substr(0, 5), "sound");
    EXPECT_NE(checked(series + "Play 1.e3 2.e4").find("2.e3-e4 fails"), std::string::npos);
    const Ran introduced = run_dawson("check", "Pieces White Ka1 Pe2 Black Kh8 Stipulation 1->ser-ze4 1\nPlay 1.Kh7 1.e4");
    EXPECT_NE(introduced.err.find("a series with an introduction"), std::string::npos) << introduced.out;
}

TEST(PlayLines, AreSolvedInAStudyOrATsume) {
    const std::string study = "Pieces White Kd1 Pb4 Black Kf8 Stipulation +\nPlay 1.Kc2! Ke7 2.Kb3\n";
    EXPECT_TRUE(checked(study + "Play 1.Kd2? Ke7!").starts_with("sound"));
    const std::pair<std::string, const char*> cases[] = {
        {study + "Play 1.Kc2! Ke7 2.b5", "in 1.Kd1-c2 1...Kf8-e7 2.b4-b5, the last move fails"},
        {study + "Play 1.Kd2? Kg8!", "in 1.Kd1-d2 1...Kf8-g8, the last move does not refute"},
        {"SFEN 3sks3/9/4S4/9/9/8B/9/9/9 b S 1 Condition Tsume\nPlay 1.B-5b+ S6ax5b 2.S*4b", "2.S*4b, the last move fails"},
    };
    for (const auto& [problem, fault] : cases) {
        const std::string verdict = checked(problem);
        EXPECT_TRUE(verdict.starts_with("incomplete") && verdict.find(fault) != std::string::npos) << verdict;
    }
}

TEST(PlayLines, GiveTheirTriesToTheShortNotation) {
    const Ran ran = run_dawson("solve --notation short", "FEN kbK5/pp6/1P6/8/8/8/8/R7 Stipulation #2\nPlay 1.Ra5? a6!");
    EXPECT_NE(ran.out.find("\n1.Ra5? zz but 1...a6!\n"), std::string::npos) << ran.out;
}

// clang-format on

}  // namespace
}  // namespace dawson::test
