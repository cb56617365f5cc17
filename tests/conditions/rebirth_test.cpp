// What the key of a position remembers of captures, under Circe and related conditions.

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "support/problems.hpp"

namespace dawson {
namespace {

/// The key after moves, given by their squares, that one side plays in a row.
Key key_after_series(const std::string& problem, const std::vector<Move>& moves) {
    GeneralGame game = test::game_of(problem);
    for (const Move& move : moves) {
        game.position().set_turn(Side::white);
        game.play({{{move, {}}}});
    }
    return game.key();
}

TEST(Rebirth, ForgetsWhatNoLongerMatters) {
    const auto step = [](std::uint32_t from, std::uint32_t to) {
        return Move{Square{from}, Square{to}};
    };
    const auto take = [](std::uint32_t from, std::uint32_t to) {
        return Move{Square{from}, Square{to}, Square{to}};
    };
    const std::string men = " Pieces White Rb1 Rc1 Black Sb2 Bc2";
    const std::string ghosts = "Condition HauntedChess" + men;
    EXPECT_EQ(key_after_series(ghosts, {take(1, 9), take(2, 10)}),
              key_after_series(ghosts, {take(2, 10), take(1, 9)}));
    // A knight that is back on b3 leaves no trace, but one that still waits does.
    const std::string parrain = "Condition ParrainCirce Pieces White Rb1 Rh3";
    const Key reborn = key_after_series(parrain + " Black Sb2", {take(1, 9), step(23, 31)});
    EXPECT_EQ(reborn, key_after_series(parrain + " Black Sb3", {step(1, 9), step(23, 31)}));
    EXPECT_NE(key_after_series(parrain + " Black Sb2", {take(1, 9)}),
              key_after_series(parrain, {step(1, 9)}));
}

}  // namespace
}  // namespace dawson
