#include "search/proof_number/win_proof.hpp"

#include <gtest/gtest.h>

#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

bool is_proven_won(const std::shared_ptr<const Rules>& rules) {
    WinProof proof(GeneralGame(rules), std::size_t{1} << 22);
    NodeCounter counter;
    proof.advance(5'000, counter);
    return proof.is_proven();
}

Setting small_game(const std::string& men, const std::string& length) {
    return setting_of("Board 3x5 Condition Giveaway Stipulation win " + length + " Pieces " + men);
}

bool is_won_within(const std::string& men, const std::string& length) {
    const Setting setting = small_game(men, length);
    return Solver({.threads = 1}).decide(setting, rules_of(setting)).solutions > 0;
}

TEST(WinProof, ProvesShortWinsAndOnlyWins) {
    Random random(seed_offset() + 5);
    int wins = 0;
    const int cases = case_count(60);
    for (int done = 0; done < cases; ++done) {
        std::string men = random.one_in(2) ? "White Pa2 Black Pb4 " : "White Pc2 Black Pc4 ";
        for (const char* square : {"b2", "a3", "b3", "c3", "a4"}) {
            if (random.one_in(2)) continue;
            men.append(random.one_in(2) ? "White P" : "Black P").append(square).append(" ");
        }
        const auto rules = rules_of(small_game(men, "1"));
        if (GeneralGame(rules).result() != GameResult::open) continue;
        const bool is_proven = is_proven_won(rules);
        EXPECT_EQ(is_won_within(men, is_proven ? "100" : "3"), is_proven) << men;
        wins += is_proven ? 1 : 0;
    }
    EXPECT_GT(wins, 0);
    EXPECT_LT(wins, cases);
}

/// A well-known result, far beyond a search by length.
TEST(WinProof, ShowsThatTheKingsPawnLosesAtGiveaway) {
    const Setting setting = setting_of(
        "FEN rnbqkbnr/p1pppppp/8/1p6/4P3/8/PPPP1PPP/RNBQKBNR w - - 0 1\n"
        "Condition Giveaway Stipulation win");
    SolutionTree tree;
    const Outcome outcome = Solver({.threads = 1}).solve(setting, rules_of(setting), tree);
    EXPECT_EQ(outcome.solutions, 0U);
    EXPECT_FALSE(outcome.cut_short);
}

}  // namespace
}  // namespace dawson::test
