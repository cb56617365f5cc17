#include <gtest/gtest.h>

#include "render/glossary/glossary.hpp"
#include "render/text/diagram_text.hpp"
#include "render/text/problem_text.hpp"
#include "render/text/walk_diagram.hpp"
#include "support/paths.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson {
namespace {

std::string drawn(const std::string& text) {
    return '\n' + setting_diagram(test::setting_of(text), Language::english);
}

// The expected texts of the next two tests are Popeye's.
TEST(Diagram, IsPopeyesOnTheUsualBoard) {
    EXPECT_EQ(
        heading_text(test::problem_of(
            "Remark hello\nAuthor A. B\nTitle The title\n"
            "Pieces White G/CAa1 White Kamikaze Kc3 Black Kamikaze Kf6 Black CA/Gb1 Neutral Qh8 "
            "Condition Hole e4 Circe Mirror Stipulation H#3 Option WhiteToPlay Duplex")),
        R"(hello

                A. B
              The title

+---a---b---c---d---e---f---g---h---+
|                                   |
8   .   .   .   .   .   .   .  =Q   8
|                                   |
7   .   .   .   .   .   .   .   .   7
|                                   |
6   .   .   .   .   .  -K   .   .   6
|                                   |
5   .   .   .   .   .   .   .   .   5
|                                   |
4   .   .   .   .       .   .   .   4
|                                   |
3   .   .   K   .   .   .   .   .   3
|                                   |
2   .   .   .   .   .   .   .   .   2
|                                   |
1   G/-CA/  .   .   .   .   .   .   1
|  CA   G                           |
+---a---b---c---d---e---f---g---h---+
  h#2.5                  2 + 2 + 1n
           Kamikaze f6 c3
            Circe Mirror
               Duplex
)");
}

TEST(Diagram, HasPopeyesTwinLines) {
    const std::pair<const char*, const char*> cases[] = {
        {"Move a1 f6", "b) -bPf6  wSa1-->f6  "},
        {"Continued Exchange a1 f6", "+b) wSa1<-->bPf6  "},
        {"Remove f6 Add White Paralysing Qa8", "b) -bPf6  +wpQa8  "},
        {"Remove a1 Add White Pa1 Add Black Qf6", "b) wPa1  bQf6  "},
        {"Rotate 90 Mirror a1<-->h8 Stip h#1", "b) rotate 90  mirror a1<-->h8  h#1  "},
        {"Shift a1 b2 PolishType Substitute S G", "b) shift a1 ==> b2  PolishType  S ==> G  "},
        {"Condition Circe Madrasi", "b) Circe\n   Madrasi  "},
    };
    for (const auto& [changes, line] : cases) {
        const Problem problem =
            test::problem_of(std::string("Pieces White Sa1 Black Pf6 Twin ") + changes);
        EXPECT_EQ(twin_text(problem.twins[1], Language::english), line);
    }
    EXPECT_EQ(footer_text(Language::german, true, 61.5),
              "Partielle Loesung Zeit = 1:01.500 m:s\n\n\n");
}

TEST(Diagram, MarksSeamsLevelsAndInfinity) {
    EXPECT_EQ(drawn("Board 4x1 Cone Pieces White Ka1"), R"(
+^^^a^^^b^^^c^^^d^^^+
~                   ~
1   K   .   .   .   1
~                   ~
+---a---b---c---d---+
              1 + 0
      4x1 Cone
)");
    EXPECT_EQ(drawn("Board 2x1x2 Pieces Black Kb1:2"), R"(
  level :1        level :2
+---a---b---+   +---a---b---+
|           |   |           |
1   .   .   1   1   .  -K   1
|           |   |           |
+---a---b---+   +---a---b---+
      0 + 1
    2x1x2
)");
    EXPECT_NE(drawn("Board Projective Pieces Black QPy").find("Px:   .  Py:  -Q"),
              std::string::npos);
    EXPECT_EQ(drawn("Board 64x64 Pieces White Kaa3 Stip #2"),
              "\nBoard 64x64\nPieces White Kaa3\n  #2    1 + 0\n");
}

TEST(WalkDiagram, MarksMovesHurdlesAndVictims) {
    const auto drawn_for = [](const char* man) {
        return walk_diagram(sample_moves(find_glossary_entries(man).at(0).kind).value());
    };
    EXPECT_NE(drawn_for("grasshopper").find("4   *  -P   .   G"), std::string::npos);
    EXPECT_NE(drawn_for("rook").find("4   . x-P   *   R   *"), std::string::npos);
    EXPECT_FALSE(sample_moves(find_glossary_entries("dummy").at(0).kind));
}

TEST(Glossary, ExplainsEveryWordThatIsPlayed) {
    for (const GlossaryEntry& entry : glossary()) {
        EXPECT_TRUE(!entry.is_played || !entry.explanation.empty()) << entry.name.english;
        EXPECT_TRUE(glossary_article(entry).starts_with(entry.name.english));
    }
    EXPECT_EQ(find_glossary_entries("berolina pawn").at(0).name.english, "BP");
    EXPECT_EQ(find_glossary_entries("Satzspiel").at(0).name.english, "SetPlay");
    EXPECT_EQ(find_glossary_entries("VerticalCyl").at(0).section, "boards");
    EXPECT_THROW(find_glossary_entries("Cirse"), InputError);
}

TEST(Glossary, IsCoveredByTheManual) {
    for (const char* page : {"docs/language.md", "man/dawson.5"}) {
        const std::string text = test::file_text(test::source_path(page));
        for (const GlossaryEntry& entry : glossary()) {
            const bool belongs = entry.section == "commands" || entry.section == "twins" ||
                                 entry.section == "options";
            EXPECT_TRUE(!belongs || !entry.is_played ||
                        text.find(entry.name.english) != std::string::npos)
                << page << " lacks " << entry.name.english;
        }
    }
}

}  // namespace
}  // namespace dawson
