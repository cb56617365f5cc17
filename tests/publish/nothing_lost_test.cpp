// What a problem says must reach the reader of a diagram or of a converted file, or be named.

#include <gtest/gtest.h>

#include <string>

#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string morphys_men = "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stip ";
const std::string black_to_move = "FEN 8/8/8/8/8/2k5/7r/K7 b - - Stip ";

void expect_part(const std::string& text, const std::string& part) {
    EXPECT_NE(text.find(part), std::string::npos) << text;
}

void expect_same_keys_after(const std::string& command, const std::string& input) {
    const Ran back = run_shell("dawson " + command + " | dawson solve --keys", input);
    EXPECT_EQ(back.out, run_dawson("solve --keys", input).out) << input;
    EXPECT_GT(back.out.size(), 3U) << input;
    EXPECT_EQ(back.err, "") << input;
}

TEST(Diagrams, SayWhoStartsIfTheStipulationDoesNot) {
    for (const char* command : {"diagram", "diagram --format svg", "diagram --format latex"}) {
        const auto drawn = [&](const std::string& input) { return run_dawson(command, input).out; };
        expect_part(drawn(black_to_move + "#2"), "Black to move");
        expect_part(drawn(morphys_men + "+ Option PostKeyPlay"), "Black to move");
        expect_part(drawn("FEN 8/8/8/8/8/2k5/7r/K7 w Stip h#2"), "HalfDuplex");
        EXPECT_EQ(drawn(black_to_move + "h#2").find("to move"), std::string::npos);
    }
}

TEST(Diagrams, ReadBackFromLatex) {
    const std::string latex = "diagram --format latex";
    expect_same_keys_after(latex, black_to_move + "+1");
    expect_same_keys_after(latex, "Board Missoum4 Pieces White Ka1 Rb1 Black Kd4 Stip +1");
    expect_same_keys_after(latex, morphys_men + "x1 Twin Add White Lh2 Twin Add White Bh2");
    expect_same_keys_after(latex,
                           "Pieces White Kb6 Pc7 Black Ka8 Stip -1 & #1 Proca, no forward defence");
    const Ran study =
        run_shell("dawson " + latex + " | dawson convert", morphys_men + "+ Option PostKeyPlay");
    expect_part(study.out, "Option PostKeyPlay");
}

TEST(Column, SetsARetractor) {
    const Ran ran = run_dawson("column", "Pieces White Kh5 Black Ke8 Stip -1(w+b) & h#1");
    expect_part(ran.out, "-1.Kg6*Rh5 Rh8*Qh5 &amp; 1.0-0 Qh5-h7#");
    expect_part(ran.out, "C+");
}

TEST(Convert, KeepsWhoStarts) {
    const std::string twins = black_to_move + "+1 Twin Stip h~1";
    expect_same_keys_after("convert", twins);
    expect_part(run_dawson("convert --to olv", twins).err, "cannot hold one side to move");
    const Ran duplex = run_dawson("convert --to olv", black_to_move + "~1 Option Duplex");
    expect_part(duplex.out, "\"Duplex\"");
    EXPECT_EQ(duplex.out.find("HalfDuplex"), std::string::npos);
}

TEST(Convert, NamesWhatItLeavesOut) {
    const std::string cases[][3] = {
        {"olv", morphys_men + "#2\nPlay 1.Ra6! bxa6 2.b7#",
         "warning: --to olv leaves out the intended play"},
        {"olv", morphys_men + "#2 Twin Stip #3v*", "leaves out a twin's own marks"},
        {"epd", morphys_men + "#2 Intended 2", "leaves out the number of solutions"},
        {"epd", morphys_men + "#2 Intended Try Ra5", "leaves out tries"},
        {"fen", "Game Othello InitialGameArray Condition Hole a1",
         "cannot hold the condition 'Hole'"}};
    for (const auto& [format, input, message] : cases)
        expect_part(run_dawson("convert --to " + format, input).err, message);
    EXPECT_EQ(run_dawson("convert --to epd", morphys_men + "#2 Intended 1 Ra6").err, "");
}

TEST(Verdicts, ReadACountAsASpreadsheetWritesIt) {
    const Ran ran =
        run_dawson("check", "FEN,Stipulation,Solutions\n7R/8/8/8/8/2K5/k7/8 b - -,h#1,1.0\n");
    expect_part(ran.out, "\tsound\t");
}

TEST(Verdicts, SayThatThePlayIsOverInTheDiagram) {
    const std::string cases[][2] = {
        {"Pieces White Ka8 Black Kb6 Qc7 Stip =", "no solution; the game is already drawn"},
        {"Pieces White Ka8 Black Kb6 Qb7 Stip +", "no solution; Black has already won"},
        {"Pieces White Ka8 Black Kb6 Qb7 Stip #2", "no solution; White has no move"}};
    for (const auto& [input, evidence] : cases)
        expect_part(run_dawson("check", input).out, evidence);
}

}  // namespace
}  // namespace dawson::test
