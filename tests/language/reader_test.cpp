#include "formats/problem_reader.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

#include "language/writer/problem_writer.hpp"
#include "support/problems.hpp"
#include "text/input_limits.hpp"

namespace dawson {
namespace {

const std::string two_mover = "Pieces White Kc3 Ra5 Black Kb1 Stipulation #2\n";

std::vector<ReadResult> all_results(ByteSource bytes) {
    ProblemReader reader(std::move(bytes), "in");
    std::vector<ReadResult> results;
    while (auto result = reader.next()) results.push_back(std::move(*result));
    return results;
}

/// A letter for each entry: a problem, an error or only a warning.
std::string entry_letters(const std::string& text) {
    std::string letters;
    for (const ReadResult& result : all_results(bytes_of_text(text))) {
        letters += result.problem ? 'p' : result.error ? 'e' : 'w';
    }
    return letters;
}

std::string first_diagnostic(const std::string& text) {
    for (const ReadResult& result : all_results(bytes_of_text(text))) {
        if (result.error) return diagnostic(result.source, *result.error);
    }
    return {};
}

TEST(Reader, ABadProblemCostsOnlyItself) {
    const std::string next = "NextProblem\n";
    EXPECT_EQ(entry_letters(two_mover + next + "Pices White Ka1\n" + next + two_mover), "pep");
    EXPECT_EQ(entry_letters("Pieces White Ka9\n" + next + two_mover), "ep");
    EXPECT_EQ(entry_letters("Stipulation\n" + next + two_mover), "ep");
    EXPECT_EQ(entry_letters("Begin Oops\nRemark NextProblem is a keyword\n" + next + two_mover),
              "ep");
    EXPECT_EQ(entry_letters("Anfang Oops Steine wei Ka1 Weiteres Steine wei Ka1 Ford #1"), "ep");
}

TEST(Reader, FindsProblemsInFilesThatWereJoined) {
    const std::string framed = "BeginProblem\n" + two_mover + "EndProblem\n";
    const std::string german = "AnfangProblem Steine weiss Ka1 Forderung #1 EndeProblem\n";
    EXPECT_EQ(entry_letters(framed + "Begin with the rook.\n" + german + framed), "ppp");
    EXPECT_EQ(entry_letters(framed + "\xEF\xBB\xBF" + framed), "pp");
    EXPECT_EQ(entry_letters("BeginProblem\n" + two_mover + german), "pp");
    EXPECT_EQ(entry_letters(two_mover + "NextProblem EndProblem"), "p");
    EXPECT_EQ(entry_letters(framed + two_mover + framed), "pwp");
    EXPECT_EQ(entry_letters("BeginProblem EndProblem"), "e");
}

const char* const in_each_language[][4] = {
    {"BeginProblem", "Pieces White Ka1 Stipulation #1", "EndProblem", "Oops"},
    {"AnfangProblem", "Steine weiss Ka1 Forderung #1", "EndeProblem", "Hoppla"},
    {"DebutProbleme", "Pieces blanc Ra1 Enonce #1", "FinProbleme", "Oups"},
};

TEST(Reader, FindsAnAbbreviatedOpenerAfterAProblemInAnyLanguage) {
    for (const auto& [opener, commands, end, junk] : in_each_language) {
        const std::string first = std::string(opener) + '\n' + commands + '\n';
        for (const auto& other : in_each_language) {
            for (std::size_t letters = 3; letters <= 13; ++letters) {
                const std::string word = std::string(other[0]).substr(0, letters);
                const std::string second = word + (letters % 2 == 0 ? "\n" : ", ") + other[1];
                EXPECT_EQ(entry_letters(first + second), "pp") << second;
                EXPECT_EQ(
                    entry_letters(fmt::format("{}{}\nThe key is quiet.\n{}", first, end, second)),
                    "pp")
                    << second;
                EXPECT_EQ(entry_letters(fmt::format("{}{}{}", first, end, second)), "pp") << second;
                EXPECT_EQ(entry_letters(fmt::format("{}{}\n{}", first, junk, second)), "ep")
                    << second;
                EXPECT_EQ(entry_letters(fmt::format("{}{}\n{}{}", first, junk, end, second)), "ep")
                    << second;
            }
            const std::string shortest = std::string(other[0], 1) + '\n' + other[1];
            EXPECT_EQ(entry_letters(fmt::format("{}{}\n{}", first, end, shortest)), "pp")
                << shortest;
        }
    }
}

TEST(Reader, WarnsOfEachProblemAfterTheEnd) {
    const std::string framed = "BeginProblem\n" + two_mover + "EndProblem\n";
    for (const char* unread :
         {"Steine weiss Ka1\nForderung #2\n", "Stipulation #2\n", "Twin Move a5 a4\n",
          "kbK5/pp6/1P6/8/8/8/8/R7 w - -\n", "Option Duplex Pieces White Ka1\n",
          "No. 2: BeginProblem\n", "begin pi w ka1 st #2\n"}) {
        EXPECT_EQ(entry_letters(framed + unread), "pw") << unread;
        EXPECT_EQ(entry_letters(fmt::format("{0}{1}NextProblem\n{1}{0}{1}", framed, unread)),
                  "pwwpw")
            << unread;
    }
    EXPECT_EQ(entry_letters(framed + "The white rook moves first.\n1.Ra5-a4!\n"), "p");
}

TEST(Reader, WarnsOfAHeading) {
    for (const std::string heading : {"Sam Loyd, 1859\n", "\nMy problems\n===========\n\n",
                                      "A study in scarlet\n", "Задача 1\n", "Mate in 2\n"}) {
        EXPECT_EQ(entry_letters(heading + two_mover), "wp") << heading;
        EXPECT_EQ(entry_letters(heading + "anfang Steine weiss Ka1 Forderung #1"), "wp") << heading;
    }
    EXPECT_EQ(entry_letters("Original, with Qg4 for Qg3\nBeginProblem\n" + two_mover), "wp");
}

TEST(Reader, TakesNoMistypedCommandForAHeading) {
    for (const std::string line : {"Conditon Circe\n", "Circe\n", "Duplex\n", "Men White Qa1\n",
                                   "BeginProblm\n", "BeginProblem\nSam Loyd\n"}) {
        EXPECT_EQ(entry_letters(line + two_mover), "e") << line;
    }
}

TEST(Reader, YieldsAProblemBeforeAskingForTheNextLine) {
    for (const std::string& text : {two_mover + "NextProblem\n", two_mover + "EndProblem\r",
                                    std::string("8/8/8/8/8/2K5/R7/1k6 w - - dm 2;\n"),
                                    std::string("[FEN \"8/8/8/8/8/2K5/R7/1k6\"]\n1. Ra1# 1-0\n")}) {
        int calls = 0;
        const auto once = [&](char* buffer, std::size_t size) {
            return ++calls == 1 ? text.copy(buffer, size) : 0;
        };
        EXPECT_TRUE(ProblemReader(once, "in").next().value().problem) << text;
        EXPECT_EQ(calls, 1) << text;
    }
}

TEST(Reader, ShowsTheLineAndCountsColumnsInCharacters) {
    EXPECT_EQ(first_diagnostic(two_mover + "Condition Cirse\n"),
              "in:2:11: error: unknown condition 'Cirse'; did you mean 'Circe'?\n"
              "  Condition Cirse\n"
              "            ^~~~~\n");
    EXPECT_EQ(first_diagnostic("Steine weiß\tKa9\n"),
              "in:1:14: error: 'a9' in 'Ka9' is not a square of the board 8x8\n"
              "  Steine weiß Ka9\n"
              "               ^~\n");
    EXPECT_LT(first_diagnostic(std::string(100'000, ' ') + std::string(100'000, 'z')).size(), 600U);
}

TEST(Reader, StopsEarlyOnEndlessJunk) {
    for (const std::string unit :
         {"x", "junk\n", "\n", "junk NextProblem\n", "Remark on and on\n", "8/8/8/8\n",
          "[Event \"\"] *\n", "key: [\n", "---\n", "Twin\n"}) {
        std::size_t given = 0;
        const auto endless = [&](char* buffer, std::size_t size) {
            for (std::size_t at = 0; at < size; ++at) buffer[at] = unit[given++ % unit.size()];
            return given > 4 * max_problem_bytes ? 0 : size;
        };
        EXPECT_TRUE(all_results(endless).back().error) << unit;
        EXPECT_LT(given, 3 * max_problem_bytes) << unit;
    }
}

TEST(Reader, RefusesWhatIsPastALimit) {
    const auto repeated = [](const std::string& unit, std::size_t count) {
        std::string text;
        while (count-- > 0) text += unit;
        return text;
    };
    EXPECT_EQ(entry_letters(two_mover + repeated("Twin\n", max_twins - 1)), "p");
    const std::pair<std::string, const char*> cases[] = {
        {two_mover + repeated("Twin\n", max_twins), "limit of 10,000 twins"},
        {"Board Missoum256 InitialGameArray " + repeated("Twin Polish\n", 2000),
         "limit of 2,000,000"},
        {"Pieces White K" + repeated("a1", 400'000) + "!", "unknown "},
        {"Pieces White K" + repeated("a1", 400'000), "two men stand on a1"},
        {repeated("Define XN N\n", 2000), "more men than there are codes"},
        {"Option Defence 99999999999", "too large"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_NE(first_diagnostic(text).find(cause), std::string::npos) << cause;
    }
}

// Whatever is made of a damaged text must be a refusal, or a problem that reads back the same.
TEST(Reader, SurvivesDamagedText) {
    const std::string texts[] = {
        R"(Begin Board 9x9 Torus Define XN mNcB
Pieces White Kc3 XNa1 G/Bb2 Black Royal Q h8
Cond Circe Mirror Hole e5 Stip h#2 Opt NonTriv 0 1 EnPassant f6 Intended 2.1
Twin Move c3 c4 Add Neutral Pa2 Twin Cont Mirror a1<-->h1 End)",
        "Forsyth 1.PA6/8/1Q2.ma3/8/k1=p+.154/8/1P1K SStip white 3a[#]d Reserve White QR.CA",
        "r3k3/8/8/8/8/8/8/4K2R w Kq e6 bm Rh8+; dm 2; id \"x\";\n",
        "[FEN \"8/8/8/8/8/2K5/R7/1k6 w\"]\n[White \"\\\"A\"]\n1. Ra1# {c} (1. Rb2) $1 1-0\n",
        R"(---
algebraic: {white: [Ka1, Royal Gb2]}
stipulation: '#2'
twins: {b: Move a1 a2}
options: [Circe]
source: {name: x, date: {year: 1}}
intended-solutions: 2
solution: 1.Ka2!
)"};
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        std::string text = texts[round % std::size(texts)];
        for (int edit = 0; edit < 2; ++edit) {
            const std::string piece = text.substr(random() % text.size(), random() % 3);
            text.replace(random() % text.size(), random() % 3, piece);
        }
        for (const ReadResult& result : all_results(bytes_of_text(text))) {
            if (result.error) {
                EXPECT_TRUE(diagnostic(result.source, *result.error).starts_with("in:"));
            } else if (result.problem && result.problem->language == Language::english) {
                ++accepted;
                const std::string written = input_text(result.problem->base());
                EXPECT_EQ(input_text(test::setting_of(written)), written) << text;
            }
        }
    }
    EXPECT_GT(accepted, 200);
}

}  // namespace
}  // namespace dawson
