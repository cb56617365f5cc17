// Each form of play, goal and option against the text that Popeye 4.104 prints for it.

#include <gtest/gtest.h>

#include <fstream>
#include <string>
#include <vector>

#include "support/paths.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

struct PlayCase {
    std::string input;
    std::string play;
};

/// A line that starts with `> ` is a problem, and the lines up to the next are its play.
std::vector<PlayCase> play_cases() {
    std::ifstream file(source_path("tests/solver/play.txt"));
    std::vector<PlayCase> cases;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("> ")) {
            cases.push_back({line.substr(2), ""});
        } else if (!cases.empty()) {
            cases.back().play += line + '\n';
        }
    }
    return cases;
}

void expect_popeyes_play(const Resources& resources) {
    const std::vector<PlayCase> cases = play_cases();
    ASSERT_GT(cases.size(), 100U);
    for (const PlayCase& one : cases) {
        EXPECT_EQ(solution_of(one.input, resources), one.play) << one.input;
    }
}

TEST(Play, IsPopeyes) { expect_popeyes_play({}); }
TEST(Play, IsPopeyesOnTheReference) { expect_popeyes_play({.reference = true}); }

// With no budget, every question of three plies or more goes to the other threads and is split.
TEST(Play, IsPopeyesOnThreadsWithTheSmallestTable) {
    expect_popeyes_play({.threads = 4, .hash_bytes = 1, .serial_nodes = 0});
}

TEST(Play, IsPopeyesWhenTreesComeNodeByNode) { expect_popeyes_play({.most_held_nodes = 1}); }

TEST(Play, ADoubleMateLeavesNoKingToTake) {
    const std::string play = solution_of("Pieces White Ka3 Bb1 Black Ka1 Qh8 Rg7 Stip ser-h##!2");
    EXPECT_EQ(play, "\n  1.Rg7-g4   2.Qh8-c3 + Ka3-a2 ##!\n");
}

TEST(Play, WhiteToPlayKeepsTheLengthOfAToB) {
    EXPECT_EQ(solution_of("Pieces White Ka1 Black Kh8 Stipulation a=>b1.5 Option WhiteToPlay "
                          "Pieces White Kc3 Black Kh7"),
              "\n  1.Ka1-b2 Kh8-h7   2.Kb2-c3 a=>b\n");
}

TEST(Play, ALineThatReachesTwoGoalsIsWrittenForEach) {
    EXPECT_EQ(solution_of("Pieces White Kb5 Bd6 Black Ka8 Pb6 SStipulation white 1h[x&=]h"),
              "\n  1.Kb5*b6 x\n  1.Kb5*b6 =\n");
}

TEST(Play, RefusesOptionsThatDoNotFit) {
    const std::string men = "Pieces White Kb6 Rh1 Black Ka8 ";
    for (const char* rest : {"Stip #2 Option NullMoves SetPlay", "Stip ser-h#2 Option WhiteToPlay",
                             "Stip win Option Try", "Stip h#2 Option StartMoveNumber 2:3"}) {
        EXPECT_THROW(solution_of(men + rest), InputError) << rest;
    }
}

}  // namespace
}  // namespace dawson::test
