// Shortcuts that only a few conditions or men use, which random rules seldom meet.

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rules/general_game.hpp"
#include "search/relevance/last_move.hpp"
#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

/// Returns the number of solutions.
std::uint64_t expect_answer_of_reference(const Setting& setting,
                                         const std::shared_ptr<const Rules>& rules) {
    SolutionTree found;
    SolutionTree expected;
    Solver({.hash_bytes = std::size_t{1} << 20}).list(setting, rules, found);
    const Outcome outcome = Solver({.reference = true}).list(setting, rules, expected);
    EXPECT_TRUE(found.parts == expected.parts) << as_input(setting);
    return outcome.solutions;
}

TEST(EffectsThatAddNoCheck, HideNoMate) {
    const std::vector<std::string> words{"KobulKings",       "SnekChess",     "SnekCircleChess",
                                         "Masand",           "SwappingKings", "Influencer",
                                         "MasandGeneralised"};
    const Goal mate{GoalType::mate};
    Random random(seed_offset());
    NodeCounter counter;
    int mates = 0;
    for (int done = 0; done < case_count(140) && !HasFailure(); ++done) {
        Recipe recipe{.conditions = {random.pick(words)},
                      .stipulation = "h#1",
                      .has_neutrals = random.one_in(4)};
        if (random.one_in(2)) recipe.fairies = {"G", "N", "L", "LE", "BP"};
        const RandomProblem problem = random_problem(random, recipe);
        SCOPED_TRACE(as_input(problem.setting));
        GeneralGame game(problem.rules);
        ASSERT_TRUE(game.traits().effects_add_no_check());
        LastMove last_move(game, counter);
        game.any_turn([&] {
            EXPECT_EQ(last_move.can_reach(mate), game.any_turn([&] { return game.is_mate(); }));
            return HasFailure();
        });
        mates += expect_answer_of_reference(problem.setting, problem.rules) > 0;
    }
    EXPECT_GT(mates, 10);
}

/// The destinations and the attacks of the man on the square.
std::pair<std::set<Square>, std::set<Square>> powers_of(GeneralGame& game, Square from, Side side) {
    std::pair<std::set<Square>, std::set<Square>> powers;
    MoveList moves;
    game.add_moves(game.mover_at(from, side), moves);
    for (const Move& move : moves) powers.first.insert(move.to);
    game.position().men(opponent(side)).for_each([&](Square target) {
        if (target != from && game.observes(from, side, target, Purpose::check))
            powers.second.insert(target);
    });
    return powers;
}

/// A second wrapper takes the masks away. That of this condition changes nothing in a diagram.
TEST(Borrowers, HaveTheSameMovesWithoutMasks) {
    const std::vector<ConditionUse> idle_wrapper =
        setting_of("Pieces White Ka1 Black Ka8 Stipulation #1 Condition SingleBox Type3")
            .conditions;
    Random random(seed_offset());
    std::size_t attacks = 0;
    for (int done = 0; done < case_count(150) && !HasFailure(); ++done) {
        const std::string borrower = random.one_in(3) ? "F" : "O";
        RandomProblem problem = random_problem(
            random, {.fairies = {borrower, borrower, borrower, "G"}, .most_men = {{10, 10}}});
        SCOPED_TRACE(as_input(problem.setting));
        problem.setting.conditions = idle_wrapper;
        GeneralGame game(problem.rules);
        GeneralGame plain(rules_of(problem.setting));
        for (const Side side : both_sides) {
            for (const Square from : game.position().men(side).to_vector()) {
                if (!game.traits().of(game.position().at(from), side).first_wrapped) continue;
                const auto powers = powers_of(game, from, side);
                EXPECT_EQ(powers, powers_of(plain, from, side)) << from;
                attacks += powers.second.size();
            }
        }
    }
    EXPECT_GT(attacks, 50U);
}

/// Where the men stand after a random series of White's, in which Black parries each check.
std::vector<PlacedMan> after_parry_series(GeneralGame game, int moves, Random& random) {
    for (; moves > 0; --moves) {
        game.position().set_turn(Side::white);
        game.play(random.pick(game.legal_turns()));
        if (game.in_check(Side::black)) game.play(random.pick(game.legal_turns()));
    }
    std::vector<PlacedMan> men;
    game.position().occupied().for_each([&](Square square) {
        men.push_back({square, game.position().at(square)});
    });
    return men;
}

TEST(ParrySeries, ReachADiagramByTheLinesOfTheReference) {
    const std::string men = " Pieces White Kh1 Rb2 Pd3 Black Ke5 Sg6";
    const std::string text = men + " Stipulation pser-ha=>b3" + men;
    Random random(seed_offset());
    std::uint64_t lines = 0;
    for (int done = 0; done < case_count(12) && !HasFailure(); ++done) {
        const Setting setting = setting_of(done % 2 == 0 ? text : text + " Condition Circe");
        const auto rules = std::const_pointer_cast<Rules>(rules_of(setting));
        rules->target = after_parry_series(GeneralGame(rules), 2 + done % 4 / 2, random);
        lines += expect_answer_of_reference(setting, rules);
    }
    EXPECT_GT(lines, 0U);
}

TEST(UndecidablePositions, StopNoSearchThatDoesNotNeedThem) {
    const Setting setting = setting_of(
        "Pieces White Ke1 Ra1 White Magic Sc2 Black Kf8 Stipulation r+2 "
        "Condition SymmetryCirce RexInclusive Condition SeriesCapture");
    EXPECT_NO_THROW(expect_answer_of_reference(setting, rules_of(setting)));
}

}  // namespace
}  // namespace dawson::test
