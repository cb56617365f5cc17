// The bounds on the attacks of men that borrow walks or leave their rays, against their moves.

#include "conditions/common/attack_bounds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/random_position.hpp"

namespace dawson::test {
namespace {

/// An attack query is cut short by masks that the generation of all moves does not use.
void expect_attacks_match_captures(GeneralGame& game, Square from, Side side) {
    const Position& position = game.position();
    MoveList moves;
    game.add_moves(game.mover_at(from, side), moves);
    position.men(opponent(side)).for_each([&](Square target) {
        if (target == from) return;
        const bool captures =
            std::ranges::any_of(moves, [&](const Move& move) { return move.victim == target; });
        EXPECT_EQ(game.observes(from, side, target, Purpose::check), captures)
            << from << " on " << target;
    });
}

void test_recipe(const Recipe& recipe) {
    Random random(seed_offset() + 1);
    for (int done = 0; done < case_count(12); ++done) {
        const RandomProblem problem = random_problem(random, recipe);
        SCOPED_TRACE(as_input(problem.setting));
        GeneralGame game(problem.rules);
        for (const Side side : both_sides) {
            for (const Square from : game.position().men(side).to_vector()) {
                expect_attacks_match_captures(game, from, side);
            }
        }
    }
}

TEST(AttackBounds, HoldUnderConditionsThatLendWalks) {
    for (const char* condition :
         {"AnnanChess", "FaceToFace", "CheekToCheek", "PointReflection", "PowerTransfer", "Bolero",
          "BoleroInverse", "Transformers", "MarsCirce", "AntiMarsCirce", "PhantomChess",
          "PlusChess", "TransmutedKings", "VaultingKings", "TransmissionMenace", "NormalPawn",
          "Bicaptures", "AliceChess"}) {
        test_recipe({.conditions = {condition}});
    }
}

TEST(AttackBounds, HoldForBorrowersAndHoppers) {
    for (const char* code : {"O", "F", "G", "LI", "EQ", "NE", "QE", "QF", "RK", "B1"}) {
        test_recipe({.fairies = {code}});
    }
}

TEST(AttackBounds, KindsInPlayAreUnknownWhereMenChange) {
    Random random(1);
    EXPECT_TRUE(kinds_in_play(*random_problem(random, {.conditions = {"AnnanChess"}}).rules));
    EXPECT_FALSE(kinds_in_play(*random_problem(random, {.conditions = {"EinsteinChess"}}).rules));
}

}  // namespace
}  // namespace dawson::test
