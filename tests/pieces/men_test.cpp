#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/input_error.hpp"
#include "language/betza/betza.hpp"
#include "pieces/definition/catalogue.hpp"
#include "support/problems.hpp"
#include "support/tsv.hpp"

namespace dawson {
namespace {

using TextPair = std::pair<const char*, const char*>;

std::span<const KindInfo> real_men() {
    return kind_catalogue().subspan(static_cast<std::size_t>(Kind::king));
}

TEST(Men, MoveAsInPopeye) {
    std::set<Kind> tested;
    for (const auto& row : test::table_in("tests/pieces/men.tsv")) {
        EXPECT_EQ(test::moves_of(row[0]), test::split(row.size() > 1 ? row[1] : "", ' ')) << row[0];
        for (const PlacedMan& placed : test::setting_of(row[0]).diagram.men) {
            tested.insert(placed.man.kind());
        }
    }
    for (const KindInfo& row : real_men()) {
        EXPECT_TRUE(!row.code.is_popeyes() || tested.contains(kind_by_code(row.code.english)))
            << row.name;
    }
}

TEST(Men, FollowTheirRulesBeyondPopeye) {
    // clang-format off
    const TextPair cases[] = {
        {"Pieces White HIa1 DIh1 Black Pb3h4", "DIh1*h4 HIa1*b3"},
        {"Pieces White TPa2 TPc3", "TPa2-a3 TPa2-a4 TPc3-c2 TPc3-c4"},
        {"Board 3x3x3 Pieces White UNa1:1", "UNa1:1-b2:2 UNa1:1-c3:3"},
        {"Board 3x3x3 Pieces White NEa1:1 Black Pb1:2", "NEa1:1-c1:3"},
        {"Board VerticalCylinder Pieces White MAa1 Black DUa2b1", "MAa1-g2"},
        {"Board VerticalCylinder Pieces White NEa1 Black DUh3", "NEa1-g5"},
        {"Board VerticalCylinder Pieces White Ma1 Black DUh2", "Ma1-g2 Ma1-h3"},
        {"Board Moebius Pieces White LBh2 Black DUa6", "LBh2*a6-b5"},
        {"Board Moebius Pieces White BMh2 Black DUa6", "BMh2-a5 BMh2-b6"},
        {"Board 4x4 Torus Pieces White B2a1", ""},
        {"Board 3x4 Torus Pieces White SPa2", "SPa2-a3 SPa2-a4=B SPa2-a4=Q SPa2-a4=R SPa2-a4=S"},
        {"Board 3x3 HorizontalCylinder Pieces White WE/FEb3", "WE/FEb3-a2 WE/FEb3-b1 WE/FEb3-c2"},
        {"Board 10x10 Pieces White ENb2 Black DUc7", "ENb2-h6"},
        {"Define XN mNcB Pieces White XNa1 Black Pb3d4", "XNa1*d4 XNa1-c2"},
        {"Define XX fsNbW2 Pieces White XXd4", "XXd4-b5 XXd4-d2 XXd4-d3 XXd4-f5"},
        {"Define XX fNflF Pieces White XXd4", "XXd4-c5 XXd4-c6 XXd4-e6"},
        {"Define XX rhN Pieces White XXd4", "XXd4-e2 XXd4-e6 XXd4-f3 XXd4-f5"},
        {"Define XX sWvD Pieces White XXd4", "XXd4-c4 XXd4-d2 XXd4-d6 XXd4-e4"},
        {"Define XX (1,3)0 Pieces White XXa1", "XXa1-b4 XXa1-c7 XXa1-d2 XXa1-g3"},
    };
    // clang-format on
    for (const auto& [problem, moves] : cases) {
        EXPECT_EQ(test::moves_of(problem), test::split(moves, ' ')) << problem;
    }
}

TEST(Men, AreRefusedWhereTheyHaveNoMeaning) {
    // clang-format off
    const TextPair cases[] = {
        {"Pieces White UNa1", "unicorn UN has no meaning"},
        {"Board 5x5x5 Pieces White ROa1:1", "two dimensions"},
        {"Board 5x5x5 Pieces White BPa2:1", "two dimensions"},
        {"Board 3x3x3x3 Pieces White Pa2:1:1", "no pawns"},
        {"Board Torus Pieces White EHa1", "an edge"},
        {"Board 10x10 Pieces White QQa1", "eight files"},
        {"Board Torus Pieces White RO/Sa1", "ranks"},
        {"Pieces White O/Sa1", "O cannot be part of a hunter"},
    };
    // clang-format on
    for (const auto& [problem, cause] : cases) {
        const std::string refusal = test::refusal_of(problem);
        EXPECT_NE(refusal.find(cause), std::string::npos) << problem << ": " << refusal;
    }
}

TEST(Betza, SpellsTheMenOfTheCatalogue) {
    const TextPair cases[] = {{"Q", "Q"},   {"WW", "R"},        {"F0", "B"},  {"NN", "N"},
                              {"RN", "EM"}, {"gQ", "G"},        {"pQ", "LI"}, {"mRcpR", "PA"},
                              {"nN", "MA"}, {"nNN", "AO"},      {"qN", "RO"}, {"(1,4)", "GI"},
                              {"K", "EK"},  {"(1,1,1)0", "UN"}, {"cN", "HI"}};
    for (const auto& [text, code] : cases) {
        EXPECT_TRUE(betza_walk(text) == PieceTypes().walk(kind_by_code(code))) << text;
    }
}

TEST(Betza, NamesThePlaceAndCauseOfAFault) {
    struct Case {
        const char* text;
        int column;
        const char* cause;
    };
    const Case cases[] = {
        {"", 1, "expected one of"},    {"WX", 2, "expected one of"},
        {"Wm", 3, "expected one of"},  {"NzB", 2, "modifier 'z'"},
        {"(1,", 4, "a number"},        {"(1;2)", 3, "','"},
        {"W(0,0)", 2, "goes nowhere"}, {"R99999999999", 2, "past the limit"},
        {"gN", 1, "needs a rider"},    {"WnD", 2, "only N"},
        {"hN", 1, "before h"},         {"fqN", 1, "no direction"},
    };
    for (const Case& one : cases) {
        try {
            betza_walk(one.text);
            ADD_FAILURE() << one.text;
        } catch (const InputError& error) {
            EXPECT_EQ(error.place().column, one.column) << one.text;
            EXPECT_NE(std::string(error.what()).find(one.cause), std::string::npos) << error.what();
        }
    }
}

TEST(Men, AreListedInTheManualAsInTheCatalogue) {
    std::vector<std::string> listed;
    bool in_table = false;
    for (const auto& row : test::table_in("docs/men.md")) {
        in_table = row[0].starts_with("| Code |") || (in_table && row[0].starts_with("|"));
        if (in_table && row[0].starts_with("| `")) listed.push_back(row[0]);
    }
    std::vector<std::string> wanted;
    for (const KindInfo& row : real_men()) {
        std::string line;
        for (const Language language : {Language::english, Language::german, Language::french}) {
            line += "| `" + std::string(row.code.in(language)) + "` ";
        }
        wanted.push_back(line + "| " + std::string(row.name) + " | " +
                         std::string(row.explanation) + " |");
    }
    std::sort(wanted.begin(), wanted.end());
    ASSERT_EQ(listed.size(), wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        EXPECT_EQ(listed[index], wanted[index]);
    }
}

}  // namespace
}  // namespace dawson
