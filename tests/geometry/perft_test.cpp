// Counts of turns on every board, against those of an independent program (see perft.tsv).

#include "solver/turns/perft.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "support/paths.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

std::uint64_t total_turns(const std::string& problem, int depth, bool reference) {
    std::uint64_t total = 0;
    for (const PerftLine& line : perft(rules_of(problem), depth, reference)) total += line.count;
    return total;
}

TEST(Perft, AgreesOnEveryBoardInBothGames) {
    constexpr std::uint64_t most_for_reference = 1'000'000;
    std::ifstream table(source_path("tests/geometry/perft.tsv"));
    int rows = 0;
    for (std::string row; std::getline(table, row);) {
        if (row.starts_with('#')) continue;
        std::istringstream fields(row);
        int depth = 0;
        std::uint64_t expected = 0;
        std::string problem;
        std::getline(fields >> depth >> expected, problem);
        EXPECT_EQ(total_turns(problem, depth, false), expected) << row;
        if (expected < most_for_reference) {
            EXPECT_EQ(total_turns(problem, depth, true), expected) << row;
        }
        ++rows;
    }
    EXPECT_GT(rows, 20);
}

}  // namespace
}  // namespace dawson::test
