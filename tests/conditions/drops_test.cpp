// The games in which men come onto the board.

#include <gtest/gtest.h>

#include "match.hpp"
#include "solver/turns/perft.hpp"

namespace dawson {
namespace {

TEST(Appearers, DropsTheKingFirstAndPawnsInTheirOwnHalf) {
    Match match("Condition Appearers Pieces White Rb1 Black Rh8 Reserve White KPP Black KQ");
    EXPECT_EQ(match.game.legal_turns().size(), 62U - 14U);
    EXPECT_FALSE(match.allows("Rb1-b2"));
    EXPECT_FALSE(match.allows("K@h1"));
    ASSERT_TRUE(match.play("K@d4"));
    EXPECT_FALSE(match.allows("K@d5"));
    ASSERT_TRUE(match.play("K@d7"));
    EXPECT_TRUE(match.allows("P@a4"));
    EXPECT_FALSE(match.allows("P@a5"));
    EXPECT_FALSE(match.allows("P@a1"));
    EXPECT_TRUE(match.play_all({"P@a2", "Q@b7", "Rb1*b7", "Kd7-c8", "a2-a4", "Kc8*b7"}));
    EXPECT_FALSE(match.allows("Q@a1"));  // What is captured is gone.
    EXPECT_EQ(
        turns_with("P@", "Condition Appearers Pieces White Ka1 Black Kh8 Reserve White PP").size(),
        24U);
}

// The numbers are those of Fairy-Stockfish 11.1.
TEST(Crazyhouse, CountsAsFairyStockfishDoes) {
    struct Count {
        std::string position;
        int depth;
        std::uint64_t leaves;
    };
    const std::vector<Count> counts{
        {"r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R b KQkq - 0 1", 4, 2083382},
        {"2k5/8/8/8/8/8/8/4K3 w - - 0 1\nReserve White QRBSP Black QRBSP", 2, 75353},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 106456},
        {"n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1", 4, 642161},
        {"r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1\nReserve White P Black S", 3, 273334},
        {"3rk3/1P6/8/8/8/8/8/7K w - - 0 1", 5, 137883},
    };
    for (const Count& count : counts) {
        const auto rules = test::rules_of("Condition Crazyhouse\nFEN " + count.position + "\n");
        std::uint64_t leaves = 0;
        for (const PerftLine& line : perft(rules, count.depth, false)) leaves += line.count;
        EXPECT_EQ(leaves, count.leaves) << count.position;
    }
}

TEST(Crazyhouse, ReturnsAPromotedManAsThePawnThatItWas) {
    Match match("Condition Crazyhouse Pieces White Ka1 BPb7 Pc2 Black Kd8");
    ASSERT_TRUE(match.play_all({"BPb7-c8=Q", "Kd8*c8", "Ka1-b1"}));
    EXPECT_TRUE(match.allows("BP@e2"));
    EXPECT_FALSE(match.allows("P@e2"));
    EXPECT_FALSE(match.allows("Q@e2"));
}

TEST(Crazyhouse, GivesEqualHandsEqualKeys) {
    const std::string start = "Condition Crazyhouse Pieces White Ka1 Rb1c1 Black Kh8 Sb6 Bc6";
    Match one(start);
    Match other(start);
    ASSERT_TRUE(one.play_all({"Rb1*b6", "Kh8-h7", "Rc1*c6"}));
    ASSERT_TRUE(other.play_all({"Rc1*c6", "Kh8-h7", "Rb1*b6"}));
    EXPECT_EQ(one.game.key(), other.game.key());
}

TEST(Crazyhouse, HasOptionsThatLimitDrops) {
    const std::string pawn = " Pieces White Ka1 Black Kh8 Reserve White P";
    EXPECT_EQ(turns_with("P@", "Condition Crazyhouse" + pawn).size(), 48U);
    EXPECT_EQ(turns_with("P@", "Condition Swedish" + pawn).size(), 40U);
    EXPECT_EQ(turns_with("P@", "Condition Crazyhouse Swedish" + pawn).size(), 40U);
    EXPECT_EQ(
        turns_with("P@", "Board 10x10 Condition Swedish Pieces White Ka1 Reserve White P").size(),
        70U);
    // The rook checks from seven squares of the last rank and the pawns shield the file. It mates
    // from all but g8.
    const std::string rook = " Pieces White Ka1 Black Kh8 Pg7h7 Reserve White R";
    EXPECT_EQ(turns_with("R@", "Condition Crazyhouse" + rook).size(), 60U);
    EXPECT_EQ(turns_with("R@", "Condition Crazyhouse NoDropCheck" + rook).size(), 53U);
    EXPECT_EQ(turns_with("R@", "Condition Crazyhouse NoDropMate" + rook).size(), 54U);
    EXPECT_EQ(turns_with("R@", "Condition Crazyhouse NoDropMate" + rook + " Black S").size(), 60U);
}

TEST(NonVanishing, PutsTheVictimBack) {
    const std::string start = "Condition NonVanishing Pieces White Ka1 Rd1 Black Kh8 ";
    // 61 squares are empty, and a knight on b3 or c2 would check.
    EXPECT_EQ(turns_with("*", start + "Sd5").size(), 59U);
    // Ranks 2 to 7, but for d5 and b2.
    EXPECT_EQ(turns_with("*", start + "Pd5").size(), 46U);
    Match match(start + "Pd5");
    ASSERT_TRUE(match.play("Rd1*d5[+bPh4]"));
    EXPECT_EQ(match.men(), "wKa1 bPh4 wRd5 bKh8 ");
}

}  // namespace
}  // namespace dawson
