// The searches on wide bitboards, with odd men and under hooks, against the reference search.

#include <algorithm>
#include <array>

#include "bitboard/any_rules.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"
#include "support/position_families.hpp"

namespace dawson::test {
namespace {

struct SmallQuestion {
    const char* stipulation;
    BySide<int> most_men;
};

constexpr std::array<SmallQuestion, 11> small_questions{{
    {"#2", {{4, 3}}},
    {"s#1", {{6, 3}}},
    {"r#1", {{4, 4}}},
    {"=2", {{2, 1}}},
    {"x2", {{1, 2}}},
    {"h#1", {{6, 5}}},
    {"h=1", {{5, 1}}},
    {"h==1", {{1, 1}}},
    {"hs#1", {{5, 3}}},
    {"ser-h#2", {{3, 2}}},
    {"win 2", {{2, 1}}},
}};

class SolutionFamily : public ::testing::TestWithParam<PositionFamily> {};

TEST_P(SolutionFamily, HasTheSolutionsOfTheReference) {
    Random random = GetParam().random();
    std::shared_ptr<const MoveTables> move_tables;
    Solver fast({.hash_bytes = std::size_t{1} << 16});
    Solver reference({.reference = true});
    int on_bitboards = 0;
    for (const SmallQuestion& question : small_questions) {
        Recipe recipe = GetParam().recipe;
        recipe.stipulation = question.stipulation;
        for (const Side side : both_sides)
            recipe.most_men[side] = std::min(recipe.most_men[side], question.most_men[side]);
        for (int left = case_count(1); left > 0 && !HasFailure(); --left) {
            const RandomProblem problem = random_problem(random, recipe, move_tables);
            move_tables = problem.rules->move_tables;
            SolutionTree found;
            SolutionTree expected;
            on_bitboards += fast.list(problem.setting, problem.rules, found).used_bitboards ? 1 : 0;
            reference.list(problem.setting, problem.rules, expected);
            EXPECT_TRUE(found.parts == expected.parts) << as_input(problem.setting);
        }
    }
    EXPECT_GT(on_bitboards, 0);
}

/// Only from three moves on are defences ranked, and mates in two left to `FilteredMates`. The
/// reference search would be too slow.
TEST_P(SolutionFamily, HasTheThreemoversOfTheGeneralGame) {
    Random random = GetParam().random();
    std::shared_ptr<const MoveTables> move_tables;
    Solver solver({.hash_bytes = std::size_t{1} << 18});
    Recipe recipe = GetParam().recipe;
    recipe.stipulation = "#3";
    for (const Side side : both_sides) recipe.most_men[side] = std::min(recipe.most_men[side], 3);
    for (int left = case_count(1); left > 0 && !HasFailure(); --left) {
        Random same = random;
        recipe.allows_bitboards = true;
        const RandomProblem problem = random_problem(random, recipe, move_tables);
        move_tables = problem.rules->move_tables;
        recipe.allows_bitboards = false;
        const RandomProblem general = random_problem(same, recipe, move_tables);
        SolutionTree found;
        SolutionTree expected;
        solver.list(problem.setting, problem.rules, found);
        solver.list(general.setting, general.rules, expected);
        EXPECT_TRUE(found.parts == expected.parts) << as_input(problem.setting);
    }
}

/// Whether the reference search would be slow, as where a capture has a hundred outcomes.
bool has_many_lines(GeneralGame game) {
    int lines = 0;
    return game.any_turn([&] { return game.any_turn([&] { return ++lines > 1500; }); });
}

TEST(AnyRules, HaveTheSolutionsOfTheReference) {
    AnyRulesGenerator generator(4);
    Solver fast({.hash_bytes = std::size_t{1} << 16});
    Solver reference({.reference = true});
    const int cases = case_count(200);
    int solvable = 0;
    for (int left = cases; left > 0 && !HasFailure(); --left) {
        const SmallQuestion& question = generator.random().pick(small_questions);
        const RandomProblem problem = generator.next(question.stipulation, question.most_men).first;
        SolutionTree found;
        SolutionTree expected;
        try {
            if (has_many_lines(GeneralGame(problem.rules))) continue;
            solvable +=
                reference.list(problem.setting, problem.rules, expected).solutions > 0 ? 1 : 0;
        } catch (const InputError& error) {
            EXPECT_TRUE(is_undecidable(error)) << error.what();
            continue;
        }
        fast.list(problem.setting, problem.rules, found);
        EXPECT_TRUE(found.parts == expected.parts) << as_input(problem.setting);
    }
    EXPECT_GT(solvable, cases / 20);
}

INSTANTIATE_TEST_SUITE_P(WideAndOdd, SolutionFamily, ::testing::ValuesIn(wide_and_odd_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(Hooked, SolutionFamily, ::testing::ValuesIn(hooked_families()),
                         family_name);

}  // namespace
}  // namespace dawson::test
