// Published move counts, and which rules the bitboard game accepts.

#include <gtest/gtest.h>

#include "bitboard/bitboard_game.hpp"
#include "solver/turns/perft.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

std::uint64_t perft_total(const std::string& text, int depth, bool reference = false) {
    std::uint64_t total = 0;
    for (const PerftLine& line : perft(rules_of(text), depth, reference)) total += line.count;
    return total;
}

const std::string kiwipete =
    "FEN r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

TEST(Perft, GivesThePublishedCounts) {
    EXPECT_EQ(perft_total("InitialGameArray", 5), 4865609);
    EXPECT_EQ(perft_total(kiwipete, 4), 4085603);
    EXPECT_EQ(perft_total("FEN 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5), 674624);
    EXPECT_EQ(perft_total("InitialGameArray Condition Giveaway", 5), 2732672);
}

TEST(Perft, IsTheSameOnTheReference) {
    for (const char* board : {"8x8", "VerticalCylinder", "HorizontalMoebius", "Cone"}) {
        const std::string text = std::string("Board ") + board +
                                 " Pieces White Ke1 Ra1h1 Bc3 Pb7h2"
                                 " Black Kd5 Sa8 Qg6 Pa4g4";
        EXPECT_EQ(perft_total(text, 3), perft_total(text, 3, true)) << board;
    }
}

TEST(BitboardRules, RefuseWhatTheyDoNotKnow) {
    for (const char* more :
         {"Condition Isardam", "Condition Circe Isardam", "Condition AnnanChess", "Board 17x16",
          "Condition ParrainCirce", "Condition HaanerChess",
          "Condition BlackMaximummer Board Torus", "Pieces White DGd4", "Pieces White Od4"}) {
        const auto rules = rules_of(std::string("Pieces White Ka1 Black Kh7 ") + more);
        EXPECT_EQ(BitboardGame::compile(*rules), nullptr) << more;
    }
}

TEST(BitboardRules, HoldWideBoardsOddMenAndConditions) {
    for (const char* more :
         {"Board 9x8", "Board 16x16", "Condition Circe Board Torus", "Pieces Neutral Qd4",
          "Pieces White Ld4 Board Torus", "Pieces White BPd4 KAe5", "Pieces White Kamikaze Qd4"}) {
        const std::string text = std::string("Pieces White Ka1 Black Kh7 Rb3 ") + more;
        EXPECT_NE(BitboardGame::compile(*rules_of(text)), nullptr) << more;
        EXPECT_EQ(perft_total(text, 3), perft_total(text, 3, true)) << more;
    }
}

TEST(BitboardRules, HandANewKindOverToTheGeneralGame) {
    // The captor becomes a reverse pawn, which has no tables.
    const std::string text = "Pieces White Ka1 Rb1 Black Kh7 Pc5 Condition ProteanChess";
    ASSERT_NE(BitboardGame::compile(*rules_of(text)), nullptr);
    EXPECT_EQ(perft_total(text, 4), perft_total(text, 4, true));
}

TEST(BitboardRules, KnowThatAKingMayChangeSides) {
    const std::string text = "Pieces White Ke1 Pf3 Black Kh2 Rc2 Stipulation #1 Condition ";
    EXPECT_FALSE(BitboardGame::compile(*rules_of(text + "AntiCirce Turncoats"))->keeps_plain_men);
    EXPECT_TRUE(BitboardGame::compile(*rules_of(text + "AntiCirce"))->keeps_plain_men);
    EXPECT_TRUE(BitboardGame::compile(*rules_of(text + "AndernachChess"))->keeps_plain_men);
}

TEST(BitboardRules, AreSharedOnlyWhenNothingDiffers) {
    const auto first = BitboardGame::compile(*rules_of("Pieces White Ka1 Gb2 Black Kh7"));
    const auto after = [&](const char* text) {
        return BitboardGame::compile(*rules_of(text), first.get());
    };
    EXPECT_EQ(after("Pieces White Kc1 Qa3 Black Kh7 Gd4"), first);
    EXPECT_NE(after("Pieces White Ka1 Nb2 Black Kh7"), first);
    EXPECT_NE(after("Pieces White Ka1 Gb2 Black Kh7 Condition Hole c3"), first);
    EXPECT_NE(after("Pieces White Ka1 Gb2 Black Kh7 Condition FirstCheck"), first);
}

}  // namespace
}  // namespace dawson::test
