#include <gtest/gtest.h>

#include "core/input_error.hpp"
#include "support/problems.hpp"

namespace dawson {
namespace {

std::string odds_of(const std::string& rest, const Resources& resources = {}) {
    return test::solution_of("Condition Dice " + rest, resources);
}

TEST(Dice, MatesWithTheThrowsThatAllowIt) {
    const std::string text = odds_of("Pieces White Kg6 Qb1 Ra1 Black Kh8 Stipulation win1");
    EXPECT_NE(text.find("throw 2 (Q), chance 1: 1.Qb1-b8\n"), std::string::npos) << text;
    EXPECT_NE(text.find("throw 3 (R), chance 1: 1.Ra1-a8\n"), std::string::npos);
    EXPECT_NE(text.find("throw 4 (B), chance 0: 1.pass\n"), std::string::npos);
    EXPECT_NE(text.find("White wins with chance 1/3\n"), std::string::npos);
}

TEST(Dice, ThrowsAgainInCheck) {
    // Only the king and the rook can answer the check, and the rook mates.
    const std::string mates = odds_of("Pieces White Kg6 Re1 Pc2 Black Kh8 Qe8 Stipulation win1");
    EXPECT_NE(mates.find("throw 3 (R), chance 1: 1.Re1*e8\n"), std::string::npos) << mates;
    EXPECT_NE(mates.find("throw 6 (P), chance 1/2: throws again\n"), std::string::npos);
    EXPECT_NE(mates.find("White wins with chance 1/2\n"), std::string::npos);
}

// After a pass, Black's only move Kg8 still allows Ra8, so the rook mates with 1/6 whatever Black
// throws. With the king thrown, 1.Kf7 keeps the same 1/6, as 1...Kh7 2.Rh1 is mate too. That makes
// 1/6 + 5/6 * 1/6.
TEST(Dice, AddsUpTwoTurns) {
    const std::string text = odds_of("Pieces White Kg6 Ra1 Black Kh8 Stipulation win2");
    EXPECT_NE(text.find("throw 2 (Q), chance 1/6: 1.pass\n"), std::string::npos) << text;
    EXPECT_NE(text.find("White wins with chance 11/36\n"), std::string::npos);
}

TEST(Dice, DoesNotDependOnItsMemory) {
    const std::string problem = "Pieces White Kf6 Pg6 Black Kh8 Pa3 Stipulation win4";
    EXPECT_EQ(odds_of(problem), odds_of(problem, {.hash_bytes = 0, .reference = true}));
    EXPECT_EQ(odds_of(problem).find("wins with chance 0"), std::string::npos);
}

TEST(Dice, HasNoKeysToCount) {
    const Setting setting =
        test::setting_of("Condition Dice Pieces White Kg6 Ra1 Black Kh8 Stipulation win1");
    EXPECT_THROW(Solver().count(setting, test::rules_of(setting)), InputError);
    EXPECT_THROW(Solver().decide(setting, test::rules_of(setting)), InputError);
}

}  // namespace
}  // namespace dawson
