// The games whose turn is not one move.

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "conditions/games/all_move.hpp"
#include "match.hpp"

namespace dawson {
namespace {

TEST(Pass, IsOpenToASideThatIsNotInCheck) {
    EXPECT_EQ(turns_with("pass", "Condition Pass Pieces White Ka1 Black Kc2 Qb3"), Texts{"pass"});
    EXPECT_EQ(turns_with("pass", "Condition Pass Pieces White Ka1 Black Kc2 Qa3"), Texts{});
    // Black escapes the zugzwang.
    const std::string morphy = " Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stipulation #2";
    EXPECT_EQ(keys_of(morphy), Texts{"Ra1-a6"});
    EXPECT_EQ(keys_of("Condition Pass" + morphy), Texts{});
}

TEST(DoubleMove, EndsWithTheCaptureOfTheKing) {
    Match match("Condition DoubleMove Pieces White Ka1 Rh1 Black Kh8 Qb2");
    EXPECT_TRUE(match.allows("Rh1-g1,Rg1-g2"));  // There is no check.
    EXPECT_FALSE(match.allows("Rh1-g1"));
    EXPECT_FALSE(match.allows("Rh1*h8,Ka1*b2"));
    ASSERT_TRUE(match.play("Rh1*h8"));
    EXPECT_EQ(match.game.result(), GameResult::white_wins);
}

TEST(DoubleMove, MayBeOneSidedOrBalanced) {
    const std::string men = " Pieces White Ka1 Black Kh8";
    EXPECT_TRUE(Match("Condition WhiteDoubleMove" + men).play_all({"Ka1-a2,Ka2-a3", "Kh8-h7"}));
    EXPECT_TRUE(Match("Condition BlackDoubleMove" + men).play_all({"Ka1-a2", "Kh8-h7,Kh7-h6"}));
    for (const std::string game :
         {"DoubleMove", "Marseillais", "WhiteDoubleMove BlackDoubleMove"}) {
        Match match(("Condition Balanced " + game).append(men));
        EXPECT_FALSE(match.allows("Ka1-a2,Ka2-a3"));
        EXPECT_TRUE(match.play_all({"Ka1-a2", "Kh8-h7,Kh7-h6", "Ka2-a3,Ka3-a4"}));
    }
}

TEST(DoubleMove, TakesEnPassantOnlyAtOnce) {
    const std::string start = "Condition DoubleMove Pieces White Ka1 Pe2 Black Kh8 Pd4";
    Match match(start);
    ASSERT_TRUE(match.play("Ka1-b1,e2-e4"));
    EXPECT_TRUE(match.allows("d4*e3 ep.,Kh8-h7"));
    EXPECT_FALSE(match.allows("Kh8-h7,d4*e3 ep."));
    EXPECT_FALSE(Match(start).play_all({"e2-e4,Ka1-b1", "d4*e3 ep.,Kh8-h7"}));
}

TEST(AllMove, CountsResultsAndEndsWithACheck) {
    // The king has 3 moves and the pawn 2, and each may stay.
    const std::string apart = "Condition AllMove Pieces White Ka1 Pe2 Black Kh8";
    EXPECT_EQ(test::moves_of(apart).size(), 4U * 3U - 1U);
    // With a pawn to take en passant, it matters whether e2-e4 comes last.
    EXPECT_EQ(test::moves_of(apart + " Pd4").size(), 4U * 3U - 1U + 3U);
    Match match("Condition AllMove Pieces White Ka1 Pa2g6 Black Kh8");
    EXPECT_TRUE(match.allows("a2-a3,Ka1-a2"));
    EXPECT_FALSE(match.allows("a2-a3,a3-a4"));
    EXPECT_TRUE(match.allows("a2-a3,g6-g7"));
    // Both pawns check, so only one of them moves.
    EXPECT_EQ(test::moves_of("Condition AllMove Pieces White Pd6f6 Black Ke8"),
              (Texts{"d6-d7", "f6-f7"}));
    EXPECT_EQ(turns_with("0-0,R", "Condition AllMove Pieces White Ke1 Rh1 Black Ka8"), Texts{});
    EXPECT_EQ(keys_of("Condition AllMove Pieces White Kf5 Ra1 Black Kh8 Stipulation #1"),
              Texts{"Kf5-g6,Ra1-a8"});
}

TEST(AllMove, ListsTheSameTurnsHoweverFewKeysItMayKeep) {
    Match match("Condition AllMove Pieces White Ka1 Sc1 Pe2g7 Black Kh3 Pd4");
    const auto turns_within = [&](std::size_t max_keys) {
        Texts turns;
        const auto collect = [&] {
            turns.push_back(match.last());
            return false;
        };
        EXPECT_FALSE(any_all_move_turn(match.game, collect, max_keys));
        std::ranges::sort(turns);
        return turns;
    };
    const Texts all = turns_within(100000);
    EXPECT_GT(all.size(), 250U);
    for (const std::size_t max_keys : {all.size(), all.size() - 1, std::size_t{20}}) {
        EXPECT_EQ(turns_within(max_keys), all) << max_keys;
    }
    int visits = 0;
    EXPECT_TRUE(any_all_move_turn(
        match.game, [&] { return ++visits == 100; }, 20));
    EXPECT_EQ(visits, 100);
}

TEST(AllMove, StopsWhenAskedAndLeavesThePositionAsItWas) {
    GeneralGame game = test::game_of("Condition AllMove InitialGameArray");
    const Key start = game.key();
    int polls = 0;
    game.set_stop_check([&] { return ++polls == 5; });
    EXPECT_THROW(game.any_turn([] { return false; }), Stopped);
    EXPECT_EQ(polls, 5);
    EXPECT_EQ(game.key(), start);
    EXPECT_EQ(game.depth(), 0U);
}

}  // namespace
}  // namespace dawson
