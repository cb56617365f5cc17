// The maharajah against the game array.

#include <gtest/gtest.h>

#include <set>

#include "geometry/square_names.hpp"
#include "match.hpp"

namespace dawson {
namespace {

TEST(Maharajah, HasNoPromotionAndEndsWithTheLastBlackMan) {
    Match match("Condition Maharajah Pieces White Ka1 Pg7 Black AMh8");
    EXPECT_EQ(turns_with("g7", "Condition Maharajah Pieces White Kb1 Pg7 Black AMh8"),
              (Texts{"g7*h8", "g7-g8"}));
    ASSERT_TRUE(match.play("g7*h8"));
    EXPECT_EQ(match.game.result(), GameResult::white_wins);
    Match mate("Condition Maharajah Pieces White Kb1 Black AMb4");
    EXPECT_TRUE(mate.play_all({"Kb1-a1", "AMb4-b3"}));
    EXPECT_EQ(mate.game.result(), GameResult::black_wins);
}

/// Whether the side to move can end the game at once in White's favour.
bool white_wins_at_once(GeneralGame& game) {
    return game.any_turn([&] { return game.result() == GameResult::white_wins; });
}

/// Follows a list of white moves against every reply of the maharajah, who is taken when he can be.
class PlanTrial {
public:
    /// If `supple`, a move that cannot be played changes places with the next.
    explicit PlanTrial(bool supple) : supple_(supple) {}

    /// For each square on which he may start: where he then stands at the end of the plan, with the
    /// move that wins; or where he stops it.
    std::set<std::string> ends(const Texts& plan) {
        for (Square start{16}; start < 64; start = Square{start + 1}) {
            Match match(
                "Condition Maharajah Pieces White Ke1 Qd1 Ra1h1 Bc1f1 Sb1g1 "
                "Pa2b2c2d2e2f2g2h2 Black AM" +
                square_name({}, start));
            follow(match, plan);
        }
        return ends_;
    }

private:
    void follow(Match& match, Texts plan) {
        GeneralGame& game = match.game;
        if (!seen_.emplace(plan, match.men()).second || white_wins_at_once(game)) return;
        const std::string square = square_name({}, game.position().men(Side::black).front());
        if (supple_ && plan.size() > 1 && !match.allows(plan[0])) std::swap(plan[0], plan[1]);
        if (plan.empty()) {
            ends_.insert(square + ": " + finish(match));
        } else if (!match.play(plan[0])) {
            ends_.insert(square + " stops " + plan[0]);
        } else {
            EXPECT_EQ(game.result(), GameResult::open);
            game.any_turn([&] {
                follow(match, {plan.begin() + 1, plan.end()});
                return false;
            });
            game.undo();
        }
    }

    /// Those of Gik's two last moves after which every reply loses the maharajah.
    static std::string finish(Match& match) {
        GeneralGame& game = match.game;
        const auto escapes = [&] { return !white_wins_at_once(game); };
        std::string winners;
        for (const std::string last : {"Bc1-g5", "e2-e4"}) {
            if (!match.play(last)) continue;
            if (game.has_move() && !game.any_turn(escapes)) winners += last;
            game.undo();
        }
        return winners;
    }

    bool supple_;
    std::set<std::pair<Texts, std::string>> seen_;
    std::set<std::string> ends_;
};

TEST(Maharajah, FallsToGiksPlanOnceABlockedPawnMayWait) {
    const Texts plan{"a2-a4",  "h2-h4", "Ra1-a3", "Rh1-h3", "Sb1-c3", "Sg1-f3", "Ra3-b3",
                     "Rh3-g3", "d2-d4", "Qd1-d3", "Qd3-e4", "Rb3-b7", "Qe4-d5", "Rg3-g8"};
    using Ends = std::set<std::string>;
    EXPECT_EQ(PlanTrial(false).ends(plan),
              (Ends{"a4 stops a2-a4", "h4 stops h2-h4", "a6: Bc1-g5", "f6: e2-e4"}));
    EXPECT_EQ(PlanTrial(true).ends(plan), (Ends{"a6: Bc1-g5", "f6: e2-e4"}));
}

}  // namespace
}  // namespace dawson
