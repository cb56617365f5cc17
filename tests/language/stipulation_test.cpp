#include "language/stipulation/read_stipulation.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "geometry/square_names.hpp"
#include "support/problems.hpp"

namespace dawson {
namespace {

Stipulation traditional(std::string_view text, const Board& board = {}) {
    return read_stipulation(text, StipulationStyle::traditional, board);
}

TEST(Stipulation, TellsItsFacts) {
    struct Case {
        const char* text;
        PlayForm form;
        Ending ending;
        GoalType goal;
        int moves;
        Side first;
    };
    using enum PlayForm;
    using enum GoalType;
    const std::vector<Case> cases{
        {"#2", battle, Ending::direct, mate, 2, Side::white},
        {"S= 12", battle, Ending::self, stalemate, 12, Side::white},
        {"semi-r+4", battle, Ending::semi_reflex, check, 4, Side::white},
        {"h003", help, Ending::help, castling, 3, Side::black},
        {"hs#2.5", help, Ending::self, mate, 2, Side::white},
        {"h##!4", help, Ending::help, counter_mate, 4, Side::black},
        {"HZg74", help, Ending::help, target, 4, Side::black},
        {"reci-h(=)#3", help, Ending::reciprocal, mate, 3, Side::black},
        {"dia6.5", help, Ending::direct, diagram, 6, Side::white},
        {"ser-h<>r5", series, Ending::help, exchange_by_rebirth, 5, Side::black},
        {"2->ser-h#4", series, Ending::help, mate, 4, Side::white},
        {"phser-sc811000", series, Ending::self, chess81, 1000, Side::white},
        {"win 3", battle, Ending::direct, win, 3, Side::white},
        {"win", battle, Ending::direct, win, 0, Side::white},
    };
    for (const Case& one : cases) {
        SCOPED_TRACE(one.text);
        const Stipulation read = traditional(one.text);
        EXPECT_EQ(read.form, one.form);
        EXPECT_EQ(read.ending, one.ending);
        EXPECT_EQ(read.goal.type, one.goal);
        EXPECT_EQ(read.moves, one.moves);
        EXPECT_EQ(read.first_side, one.first);
    }
}

// The pairs that Popeye's manual calls synonyms.
TEST(Stipulation, BothStylesGiveOneGraph) {
    const std::vector<std::pair<const char*, const char*>> synonyms{
        {"ser-#5", "white 5s[#]"},
        {"+2", "white 3a[+]d"},
        {"sx2", "white 4ad[x]"},
        {"ser-s#6", "white 6s[1d[#]a]"},
        {"exact-h#2", "black 4:4hh[#]"},
        {"h#3.5", "black - 7h[#]h"},
        {"phser-#4", "white 7h[#]?+?h"},
        {"pser-#8", "white 15a[#]?+?d"},
        {"semi-r#2", "white 3a[>1a[#]d]d"},
    };
    for (const auto& [plain, spelt_out] : synonyms) {
        const Stipulation structured =
            read_stipulation(spelt_out, StipulationStyle::structured, {});
        EXPECT_TRUE(traditional(plain).graph == structured.graph) << plain;
        EXPECT_EQ(traditional(plain).first_side, structured.first_side) << plain;
    }
}

TEST(Stipulation, SplitsASquareFromTheLengthOnlyIfThatIsClear) {
    const Board large({12, 12}, Shape::flat);
    EXPECT_EQ(square_name(large, traditional("za104", large).goal.square), "a10");
    EXPECT_EQ(square_name(large, traditional("za11 2", large).goal.square), "a11");
    EXPECT_THROW(traditional("za112", large), InputError);
}

TEST(Stipulation, NamesTheCauseOfARefusal) {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"#", "expected the number of moves"},
        {"#0", "at least one move"},
        {"#2.5", "only help play has half moves"},
        {"#99999999999999999999", "the limit is 1000 moves"},
        {"m2", "expected a goal"},
        {"h#2q", "expected its end"},
        {"zi92", "expected a square"},
        {"2->h#2", "only a series has an introduction"},
        {"white 3a[#", "expected ']'"},
        {"white 3ad", "leads to no goal"},
        {"white 5:3s[#]", "exceeds the greatest"},
        {"white #", "must start with a branch"},
        {"white " + std::string(4000, '('), "too many parts"},
        {"white " + std::string(100'000, '('), "the limit of 4,096 bytes"},
    };
    for (const auto& [text, cause] : cases) {
        const bool structured = text.starts_with("white");
        try {
            read_stipulation(
                text, structured ? StipulationStyle::structured : StipulationStyle::traditional,
                {});
            ADD_FAILURE() << "accepted " << text;
        } catch (const InputError& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
    }
}

TEST(Stipulation, EndsBeforeTheNextCommand) {
    const std::pair<const char*, const char*> cases[] = {
        {"Stipulation h# 2 Option Duplex", "h# 2"},
        {"Stipulation #2, Option Duplex", "#2"},
        {"Stipulation h#2,5;Option Duplex", "h#2.5"},
        {"SStipulation white 3a[#]d & 2hh[#] Option Duplex", "white 3a[#]d & 2hh[#]"},
        {"SStipulation black – 5h[‡]h, Option Duplex", "black - 5h[#]h"},
    };
    for (const auto& [text, stipulation] : cases) {
        const Setting setting = test::setting_of(text);
        EXPECT_EQ(setting.stipulation.text, stipulation);
        EXPECT_TRUE(setting.options.duplex) << text;
    }
}

TEST(Stipulation, ReadsTheSignsOfPrint) {
    const std::pair<const char*, const char*> cases[] = {
        {"ser–h#2", "ser-h#2"}, {"ser‑s≠7", "ser-s#7"}, {"‡2", "#2"},   {"H‡2,5", "H#2.5"},
        {"h♯2½", "h#2.5"},      {"s†3", "s+3"},         {"h×2", "hx2"}, {"2→ser—h#4", "2->ser-h#4"},
    };
    for (const auto& [printed, typed] : cases) {
        EXPECT_TRUE(traditional(printed) == traditional(typed)) << printed;
    }
}

TEST(Stipulation, PointsIntoThePrintedText) {
    try {
        read_stipulation("ser–h‡2q", StipulationStyle::traditional, {}, Language::english, {3, 10});
        FAIL();
    } catch (const InputError& error) {
        EXPECT_STREQ(error.what(), "bad stipulation 'ser–h‡2q': expected its end");
        EXPECT_EQ(error.place().column, 10 + std::ssize(std::string_view("ser–h‡2")));
    }
}

TEST(Stipulation, TakesAnotherLength) {
    EXPECT_TRUE(with_length(traditional("1->ser-h#1"), 12, {}) == traditional("1->ser-h#12"));
    EXPECT_TRUE(with_length(traditional("hza11.5*"), 3, {}) == traditional("hza13.5*"));
    EXPECT_TRUE(with_length(traditional("win 3"), 4, {}) == traditional("win 4"));
    EXPECT_THROW(with_length(traditional("win"), 2, {}), InputError);
    EXPECT_THROW(with_length(traditional("#2"), max_moves + 1, {}), InputError);
}

TEST(Stipulation, LeadsFromOnePositionToAnotherInStructuredForm) {
    const std::string solution = test::solution_of(
        "Pieces White Kc1 Rg2 Black Kh8 Pa3 SStipulation white 1a[A=>B]d "
        "Pieces White Kc1 Rg4 Black Kh8 Pa3");
    EXPECT_NE(solution.find("1.Rg2-g4 a=>b"), std::string::npos) << solution;
}

}  // namespace
}  // namespace dawson
