// Each theme against problems that show it, and near misses.

#include "analysis/themes/themes.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "support/problems.hpp"

namespace dawson {
namespace {

const std::string paul_morphy = "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stipulation #2";
const std::string niels_hoeg =
    "Pieces White Kb3 Ra7 Bd4 Pf6g6f4d3f3 Black Ke6 Pd5e5f5 Stipulation #3";
const std::string corrias =
    "Pieces White Kd7 Qh7 Ba7 Pf4 Black Kd5 Ra2 Ba1 Pf6c4a3h3 Stipulation #2";
const std::string round_the_board =
    "Board VerticalCylinder Pieces White Kc3 Ra5 Ph6 Black Kb1 Pa6h7 Stipulation #2";
const std::string rook_waits = "Pieces White Kc6 Rh1 Black Ka7 Stipulation #2";
const std::string rook_promotion = "Pieces White Kc6 Pc7 Black Ka7 Stipulation #2";
const std::string ideal = "Pieces White Kc6 Rh1 Black Ka7 Stipulation h#1";
const std::string two_flights = "Pieces White Kg5 Qa2 Re5 Sf1 Black Kd3 Stipulation #2";
const std::string star = "Pieces White Kc8 Qf1 Ra4h3 Black Kc5 Bb8 Sa6 Stipulation #2";
const std::string crossing = "Pieces White Kc8 Bb1 Sb5 Pf2 Black Ka8 Rh4 Bh2 Pa7h5 Stipulation #2";
const std::string checks = "Pieces White Ke1 Rh1 Black Kf8 Stipulation +1";

struct ThemeCase {
    std::string theme;
    std::string example;
    std::string near_miss;
};

const ThemeCase theme_cases[] = {
    {"null-move-key", round_the_board,
     "Board VerticalCylinder Pieces White Kb6 Qe2 Sd1 Black Ka8 Stipulation #1"},
    {"needs-board", round_the_board,
     "Board VerticalCylinder Pieces White Ke6 Rg1 Black Ke8 Stipulation #1"},
    {"quiet-key", paul_morphy, "Pieces White Ke6 Rg1 Black Ke8 Stipulation #1"},
    {"quiet-key", rook_waits, "Pieces White Kc6 Rh1 Black Ka7 Sh8 Stipulation #2"},
    {"sacrifice", paul_morphy, rook_waits},
    {"flight-giving-key", two_flights, rook_waits},
    {"zugzwang", paul_morphy, corrias},
    {"underpromotion", rook_promotion, "Pieces White Kb6 Pd7 Black Kb8 Stipulation h#1"},
    // A queen does as well: within a line, and as a key.
    {"underpromotion", "Pieces White Ka5 Pc7 Black Ka7 Ra8 Bb8 Pb7 Stipulation h#0.5",
     "Pieces White Kg6 Se3 Pb7 Black Ka2 Bb3 Stipulation h#2"},
    {"underpromotion", rook_promotion, "Pieces White Kb6 Pd7 Black Kb8 Stipulation #1"},
    {"allumwandlung", niels_hoeg, "Pieces White Ka1 Pd7 Black Kh1 Stipulation ~1"},
    {"allumwandlung", niels_hoeg, rook_promotion},
    {"castling", checks, checks + " Option NoCastling h1"},
    {"en-passant", "Pieces White Kf7 Ph5 Bf6 Black Kh7 Pg5h6 Stipulation #1 Option EnPassant g6",
     "Pieces White Kf7 Ph5 Bf6 Black Kh7 Sg6 Ph6 Stipulation #1"},
    {"switchback", "Pieces White Ka3 Rd2 Black Ka1 Stipulation ser-h=2",
     "Pieces White Ka3 Rh2 Black Kc1 Stipulation ser-h#2"},
    {"grimshaw", corrias, corrias + " Twin Remove a1 Add Black Sd1"},
    {"grimshaw", corrias, crossing},
    {"novotny", crossing, corrias},
    {"star-flights", star, two_flights},
    {"changed-mates", two_flights, paul_morphy},
    {"model-mate", ideal + " Pieces White Pg4", ideal + " Pieces White Sg4"},
    {"model-mate", ideal, "Pieces White Kc6 Qe7 Black Kb8 Stipulation #1"},
    {"ideal-mate", ideal, ideal + " Pieces White Pg4"},
    {"ideal-mate", "Pieces White Kb6 Rh1 Black Ka8 Stipulation #1",
     "Pieces White Kb6 Rh1 Black Ka8 Pc3 Stipulation #1"},
    {"variations=2", paul_morphy, rook_waits},
};

/// Of the last twin, which must be solvable.
bool shows(const std::string& theme, const std::string& problem) {
    SolverCache solver_cache;
    const SearchLimits limits;
    ProblemQueries queries(solver_cache,
                           one_side_of(test::problem_of(problem).twins.back().setting), limits);
    Outcome outcome;
    SolvedProblem solved(queries, queries.solutions(Solver::no_limit, outcome));
    EXPECT_GT(outcome.solutions, 0U) << problem;
    const std::vector<std::string> themes = theme_texts(themes_of(solved));
    return std::find(themes.begin(), themes.end(), theme) != themes.end();
}

TEST(Themes, EachIsSeenInItsExamplesAndNotInTheNearMisses) {
    std::set<const Theme*> tested;
    for (const ThemeCase& one : theme_cases) {
        tested.insert(read_theme(one.theme).theme);
        EXPECT_TRUE(shows(one.theme, one.example)) << one.theme << ": " << one.example;
        EXPECT_FALSE(shows(one.theme, one.near_miss)) << one.theme << ": " << one.near_miss;
    }
    EXPECT_EQ(tested.size(), theme_catalogue().size());
}

TEST(Themes, OnlyTheirExactNamesAreRead) {
    EXPECT_EQ(read_theme("variations=12").amount, 12);
    for (const char* text : {"", "grimshow", "grimshaw=2", "variations",
                             "variations=", "variations=0", "variations=2x"}) {
        EXPECT_THROW(read_theme(text), InputError) << text;
    }
}

}  // namespace
}  // namespace dawson
