#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "support/run.hpp"

namespace dawson::test {
namespace {

const char* const three_silvers = "3sks3/9/4S4/9/9/8B/9/9/9 b S 1\n";
const char* const chariots = "1rbak3r/1N1Ra4/cR2b1N2/9/9/9/9/9/5p3/4K4 w - - 0 1\n";

std::string output_of(const std::string& arguments, const std::string& input) {
    const Ran ran = run_dawson(arguments, input);
    return ran.out + ran.err;
}

TEST(RegionalCommands, ReadAndWriteLinesOfFen) {
    EXPECT_EQ(output_of("convert --to fen", three_silvers), three_silvers);
    EXPECT_EQ(output_of("convert --to fen", chariots), chariots);
    EXPECT_EQ(output_of("solve --keys --condition Tsume", three_silvers), "B-5b+\n");
    EXPECT_EQ(output_of("solve --keys --any -s win", chariots), "R6+1\t(partial)\n");
}

TEST(RegionalCommands, ReadThePositionOfAnEngine) {
    const std::string position = "position ";
    EXPECT_EQ(output_of("convert --to fen", position + "sfen " + three_silvers), three_silvers);
    EXPECT_EQ(output_of("convert --to fen", position + "fen " + chariots), chariots);
}

TEST(RegionalCommands, RefuseWhatTheyWouldMisread) {
    const std::string silvers = "3sks3/9/4S4/9/9/8B/9/9/9 b ";
    const std::pair<std::string, const char*> cases[] = {
        {silvers + "S2 1", "expected the men in hand"},
        {silvers + "+S 1", "expected the men in hand"},
        {"position sfen " + silvers + "S 1 moves 1f5b+", "give them to --after"},
        {std::string("FEN ") + chariots, "write 'Game Xiangqi' before it"},
        {"SFEN " + silvers + "S Intended B5b+", "cannot read the intended move"},
        {std::string("Game Xiangqi FEN ") + chariots + "Intended e0d0", "cannot read the intended"},
    };
    for (const auto& [input, cause] : cases) {
        const std::string text = output_of("check -s '#1'", input);
        EXPECT_NE(text.find(cause), std::string::npos) << text;
    }
}

TEST(RegionalCommands, ReadMovesOfXiangqiInLowerCase) {
    EXPECT_EQ(output_of("solve --keys -s '#3' --after 'R6+1 a5-4'", chariots), "R8=5\n");
}

TEST(RegionalCommands, MarkNoCheckInShortNotation) {
    const std::string text =
        output_of("solve --notation short -s '#2' --condition Tsume", three_silvers);
    EXPECT_NE(text.find("1.B-5b+! "), std::string::npos) << text;
}

TEST(RegionalCommands, ReadOtherSpellingsOfMoves) {
    EXPECT_EQ(
        output_of("solve --keys -s '#2' --condition Tsume --after '1f5b+ 6a5b'", three_silvers),
        "S*6b\n");
    EXPECT_EQ(output_of("solve --keys -s '#3' --after 'Rd9-d10 A5-4 R8.5 B3+5'", chariots),
              "H8-6\n");
}

TEST(RegionalCommands, ShowThatThereIsNoMate) {
    EXPECT_EQ(output_of("solve --count --condition Tsume", "8k/9/9/9/9/9/9/9/9 b GP 1\n"), "0\n");
    EXPECT_EQ(output_of("solve --keys --any -s win", "4k4/9/9/9/9/9/9/9/9/3K5 w\n"), "\n");
}

TEST(RegionalCommands, CheckByTheConventionsOfTsume) {
    const std::pair<const char*, const char*> rows[] = {
        {"3sks3/9/4S4/9/9/8B/9/9/9 b S 1\t#2", "\tsound\t"},
        {"4k4/9/4P4/9/9/9/9/9/9 b GP 1\t#1", "leaves P in hand"},
        // 1.G*4b and 1.G*6b take longer than 1.G*5b.
        {"4k4/9/4G4/9/9/9/9/9/9 b 2G 1\t#1", "\tcooked\t"},
    };
    for (const auto& [line, verdict] : rows) {
        const std::string text = output_of("check --condition Tsume", std::string(line) + '\n');
        EXPECT_NE(text.find(verdict), std::string::npos) << line << '\n' << text;
    }
}

TEST(RegionalCommands, TakeMissingKings) {
    EXPECT_EQ(output_of("solve --keys --any",
                        "Game Xiangqi Pieces White Ra1 Black Ke10 Option NoWK Stipulation #1"),
              "\n");
    EXPECT_EQ(run_dawson("solve",
                         "SFEN 9/p8/9/9/9/9/9/9/9 b G 1 Condition Tsume Option NoBK Stipulation #1")
                  .status,
              2);
}

TEST(RegionalCommands, AFutileDropDoesNotCount) {
    const std::string line = "7lk/7p1/7S1/9/9/9/9/9/R8 b - 1\n";
    EXPECT_EQ(output_of("solve --keys -s '#1' --condition Tsume", line), "R-1i\n");
    EXPECT_EQ(output_of("solve --keys -s '#1' --condition 'Reserve Black G'", line), "\n");
}

TEST(RegionalCommands, DrawTheCharactersAndTheHand) {
    const std::string text = output_of("diagram --format svg", three_silvers);
    for (const char* part : {"玉", "rotate(180)", "Sente holds S"})
        EXPECT_NE(text.find(part), std::string::npos) << part;
}

TEST(RegionalCommands, RefuseFormatsThatCannotHoldTheMen) {
    for (const char* arguments :
         {"solve --pgn", "convert --to epd", "convert --to olv", "diagram --format latex"}) {
        for (const char* line : {three_silvers, chariots})
            EXPECT_EQ(run_dawson(std::string(arguments) + " -s '#2'", line).status, 2) << arguments;
    }
}

TEST(RegionalCommands, ComposeASoundTsume) {
    const Ran ran = run_shell(
        "dawson compose new --condition Shogi --condition Tsume -s '#1' --white GS+P --black KP "
        "--candidates 1 | dawson check");
    EXPECT_NE(ran.out.find("\tsound\t"), std::string::npos) << ran.out << ran.err;
}

TEST(RegionalCommands, CompleteASchemeWithADrop) {
    const std::string text = output_of("compose complete --white BSS --black KSS --men 5",
                                       "SFEN 3sks3/9/9/9/9/8B/9/9/9 b S 1\nCondition Tsume\n"
                                       "Stipulation #2\nPlay 1.B-5b+! S4ax5b 2.S*4b#\n");
    EXPECT_NE(text.find("S5c"), std::string::npos) << text;
}

TEST(RegionalTwins, SubstituteAManWhoseCodeAbbreviatesAKeyword) {
    const Ran ran =
        run_dawson("convert --to fen",
                   "Game Xiangqi Pieces White Ke1 Re2 Black Kd10 Twin Substitute R A A White Pe5");
    EXPECT_NE(ran.out.find("/4P4/9/9/4A4/4K4 w"), std::string::npos) << ran.out << ran.err;
}

}  // namespace
}  // namespace dawson::test
