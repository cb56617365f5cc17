// The table of attacks against following the rays.

#include <gtest/gtest.h>

#include "pieces/definition/catalogue.hpp"
#include "rules/general_game.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

void expect_plain_observations(GeneralGame& game, Square from, Side side) {
    for (Square target{}; target < game.board().square_count(); target = Square{target + 1}) {
        if (target == from) continue;
        const Mover mover = game.mover_at(from, side, Purpose::geometry, target);
        MoveList captures;
        game.add_moves(mover, captures);
        ASSERT_EQ(game.observes(from, side, target, Purpose::geometry), !captures.empty())
            << from << " on " << target;
    }
}

TEST(AttackMasks, AgreeWithTheRaysOfEveryMan) {
    const std::vector<Board> boards{Board(), Board({8, 8}, Shape::vertical_cylinder),
                                    Board({6, 5}, Shape::sphere), Board({7, 7}, Shape::projective),
                                    Board({4, 4, 4}, Shape::flat)};
    Random random(seed_offset());
    int compared = 0;
    for (const KindInfo& row : kind_catalogue()) {
        if (row.code.english.empty() || row.walk.role == Role::king) continue;
        for (const Board& board : {boards[0], random.pick(boards)}) {
            try {
                const RandomProblem problem =
                    random_problem(random, {board, {}, {std::string(row.code.english)}});
                SCOPED_TRACE(as_input(problem.setting));
                GeneralGame game(problem.rules);
                for (const Side side : both_sides) {
                    game.position().men(side).for_each(
                        [&](Square from) { expect_plain_observations(game, from, side); });
                }
                ++compared;
            } catch (const InputError&) {
                continue;  // The man has no meaning on this board.
            }
        }
    }
    EXPECT_GT(compared, 250);
}

}  // namespace
}  // namespace dawson::test
