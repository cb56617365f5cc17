// The AND/OR searches against the reference search, on random problems.

#include "conditions/registry.hpp"
#include "search/prefilter/safe_assumptions.hpp"
#include "solver/solver.hpp"
#include "support/position_families.hpp"

namespace dawson::test {
namespace {

struct Question {
    const char* stipulation;
    BySide<int> most_men;
    int cases;
};

/// Black has few men where it must be forced, so that solutions occur.
constexpr std::array<Question, 13> questions{{
    {"#1", {{7, 6}}, 4},
    {"#2", {{6, 4}}, 6},
    {"#3", {{3, 2}}, 1},
    {"s#1", {{7, 3}}, 4},
    {"s#2", {{6, 2}}, 3},
    {"r#2", {{3, 4}}, 1},
    {"semi-r#2", {{3, 4}}, 1},
    {"=2", {{4, 2}}, 1},
    {"s=2", {{2, 4}}, 1},
    {"+2", {{2, 4}}, 1},
    {"sx2", {{3, 3}}, 1},
    {"win 1", {{3, 3}}, 2},
    {"win 2", {{3, 2}}, 2},
}};

class AndOrFamily : public ::testing::TestWithParam<PositionFamily> {
protected:
    void compare(const RandomProblem& problem) {
        SolutionTree found;
        SolutionTree expected;
        fast_.list(problem.setting, problem.rules, found);
        const Outcome outcome = reference_.list(problem.setting, problem.rules, expected);
        EXPECT_TRUE(found.parts == expected.parts) << as_input(problem.setting);
        // `decide` enters the search at an attack, and `list` at a defence.
        EXPECT_EQ(fast_.decide(problem.setting, problem.rules).solutions, outcome.solutions > 0)
            << as_input(problem.setting);
    }

private:
    Solver fast_{{.hash_bytes = std::size_t{1} << 16}};
    Solver reference_{{.reference = true}};
};

TEST_P(AndOrFamily, FindsTheKeysOfTheReference) {
    Random random = GetParam().random();
    std::shared_ptr<const MoveTables> move_tables;
    for (const Question& question : questions) {
        Recipe recipe = GetParam().recipe;
        recipe.stipulation = question.stipulation;
        for (const Side side : both_sides) {
            recipe.most_men[side] = std::min(recipe.most_men[side], question.most_men[side]);
        }
        const int cases = case_count(question.cases) * GetParam().weight;
        for (int done = 0; done < cases && !HasFailure(); ++done) {
            const RandomProblem problem = random_problem(random, recipe, move_tables);
            move_tables = problem.rules->move_tables;
            compare(problem);
        }
    }
}

/// Whether the condition can stand alone, and lets the search rule moves out.
bool allows_filters(const std::string& words) {
    try {
        Random random(0);
        const auto rules = random_problem(random, {{}, {words}}).rules;
        return !rules->is_plain() && SafeAssumptions(*rules).quiet_checks;
    } catch (const InputError&) {
        return false;
    }
}

/// The row's name, alone and with each variant that takes no value, if it allows filters.
std::vector<std::string> filtered_forms(const ConditionEntry& row) {
    if (row.install == nullptr || row.takes != ArgumentKind::nothing) return {};
    std::vector<std::string> forms{std::string(row.name.english)};
    for (const VariantEntry& variant : row.variants) {
        if (variant.takes != ArgumentKind::nothing) continue;
        forms.push_back(forms.front() + " " + std::string(variant.name.english));
    }
    std::erase_if(forms, [](const std::string& words) { return !allows_filters(words); });
    return forms;
}

/// A guarantee that a condition does not keep would lose solutions.
TEST_F(AndOrFamily, ConditionsKeepTheirGuarantees) {
    int filtered = 0;
    std::shared_ptr<const MoveTables> move_tables;
    for (const ConditionEntry& row : condition_registry()) {
        const std::vector<std::string> forms = filtered_forms(row);
        if (forms.empty()) continue;
        Random random(seed_offset() + ++filtered);
        for (int done = 0; done < case_count(5) && !HasFailure(); ++done) {
            const Question& question = questions[done % 5 == 2 ? 0 : done % 5];
            const std::string& words = random.one_in(3) ? forms.front() : random.pick(forms);
            Recipe recipe{{}, {words}, {}, question.stipulation, question.most_men};
            recipe.has_neutrals = random.one_in(4);
            const RandomProblem problem = random_problem(random, recipe, move_tables);
            move_tables = problem.rules->move_tables;
            compare(problem);
        }
    }
    EXPECT_GT(filtered, 20);
}

INSTANTIATE_TEST_SUITE_P(Bitboards, AndOrFamily, ::testing::ValuesIn(bitboard_families()),
                         family_name);
INSTANTIATE_TEST_SUITE_P(FastConditions, AndOrFamily,
                         ::testing::ValuesIn(fast_condition_families()), family_name);
INSTANTIATE_TEST_SUITE_P(General, AndOrFamily, ::testing::ValuesIn(general_families()),
                         family_name);

}  // namespace
}  // namespace dawson::test
