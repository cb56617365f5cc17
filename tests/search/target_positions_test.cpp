// Every line that ends in mate or stalemate must keep a live target position.

#include <algorithm>
#include <set>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/filters/last_move.hpp"
#include "bitboard/position/conversion.hpp"
#include "core/thread_pool.hpp"
#include "search/help/steps.hpp"
#include "search/target_positions/live_targets.hpp"
#include "support/position_families.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

using bits::BitMove;
using help::LiveTargets;

/// Plays lines without any shortcut, and checks each that reaches the goal against the targets.
template <class MoveGen>
class LineChecker {
public:
    LineChecker(const MoveGen& movegen, const HelpSpec& play)
        : movegen_(movegen), play_(play), distance_cache_(help::KindTables(movegen)) {}

    /// Tries all lines from the position, and counts those that reach the goal.
    int check_all(const BitPosition& start, int steps) {
        line_.assign(1, {{}, start});
        target_sets_.clear();
        return explore(steps);
    }

    /// Makes some random moves first.
    int check_after_walk(const BitPosition& start, int walk, int steps, Random& random) {
        line_.assign(1, {{}, start});
        target_sets_.clear();
        for (int left = walk + steps; left > steps; --left) {
            const std::vector<Step> next = steps_from(line_.back().position, left);
            if (next.empty()) return 0;
            line_.push_back(random.pick(next));
        }
        return explore(steps);
    }

private:
    struct Step {
        BitMove move;
        BitPosition position;
    };

    std::vector<Step> steps_from(const BitPosition& position, int left) const {
        std::vector<BitMove> moves;
        movegen_.add_moves(position, moves);
        std::vector<Step> steps;
        for (const BitMove move : moves) {
            const BitPosition next = movegen_.play(position, move);
            if (!help::moves_again(play_, left)) {
                steps.push_back({move, next});
            } else if (!movegen_.in_check(next)) {
                steps.push_back({move, next.with_turn_skipped()});
            }
        }
        return steps;
    }

    int explore(int left) {
        if (left == 0) {
            const BitPosition& end = line_.back().position;
            const bool is_mate = play_.goal.type == GoalType::mate;
            if (movegen_.in_check(end) != is_mate || movegen_.has_move(end)) return 0;
            return follow() ? 1 : 0;
        }
        int lines = 0;
        for (const Step& step : steps_from(line_.back().position, left)) {
            line_.push_back(step);
            lines += explore(left - 1);
            line_.pop_back();
        }
        return lines;
    }

    /// False if the targets are too many to check.
    bool follow() {
        const BitPosition& start = line_.front().position;
        if (target_sets_.empty()) {
            const help::MoveBudget budget(play_, start.turn, static_cast<int>(line_.size()) - 1);
            const help::TargetSpec wanted{opponent(budget.last), play_.goal.type == GoalType::mate,
                                          budget.moves, play_.is_series};
            target_sets_.push_back(
                generate_targets(distance_cache_, start, wanted, {50'000, 5'000}, counter_));
        }
        if (!target_sets_.front()) return false;
        LiveTargets live(target_sets_.front(), start);
        for (std::size_t index = 1; index < line_.size(); ++index) {
            const Step& step = line_[index];
            LiveTargets next;
            if (!live.allows(step.move) || !next.arrive(live, step.move, step.position)) {
                ADD_FAILURE() << "lost at move " << index << " of" << line_text();
                break;
            }
            live = std::move(next);
        }
        return true;
    }

    [[nodiscard]] std::string line_text() const {
        std::string text;
        for (std::size_t index = 1; index < line_.size(); ++index) {
            const BitMove move = line_[index].move;
            text += " " + std::to_string(move.from) + "-" + std::to_string(move.to) + "=" +
                    std::to_string(static_cast<int>(move.man));
        }
        return text;
    }

    MoveGen movegen_;
    HelpSpec play_;
    help::DistanceCache distance_cache_;
    std::vector<Step> line_;
    std::vector<std::shared_ptr<const help::TargetSet>> target_sets_;  // Of this start, once made.
    NodeCounter counter_;
};

template <class Check>
int with_checker(const Rules& rules, const HelpSpec& play, const BitRules* earlier,
                 std::shared_ptr<const BitRules>& compiled, const Check& check) {
    compiled = BitboardGame::compile(rules, earlier);
    const BitPosition start = to_bit_position(*compiled, rules.start).value();
    return with_plain_movegen(*compiled, [&](const auto& movegen) {
        LineChecker checker(movegen, play);
        return check(checker, start);
    });
}

std::vector<PositionFamily> target_families() {
    std::vector<PositionFamily> families = families_with_mates();
    families.front().weight = 40;
    std::ranges::find(families, "holes", &PositionFamily::name)->weight = 15;
    return families;
}

class TargetFamily : public ::testing::TestWithParam<PositionFamily> {};

TEST_P(TargetFamily, KeepsEveryLine) {
    Random random = GetParam().random();
    std::shared_ptr<const MoveTables> move_tables;
    std::shared_ptr<const BitRules> compiled;
    int lines = 0;
    for (int done = 0; (done < case_count(3) * GetParam().weight || lines == 0) && !HasFailure();
         ++done) {
        HelpSpec play{random.one_in(2), HelpSpec::End::goal, {}};
        if (play.is_series && random.one_in(2)) play.end = HelpSpec::End::helped;
        Recipe recipe = GetParam().recipe;
        recipe.stipulation = random.one_in(2) ? "#1" : "h#1";
        if (random.one_in(2)) {
            play.goal.type = GoalType::stalemate;
            int& men = recipe.most_men[random.pick(both_sides)];
            men = std::min(men, 3);
        }
        const RandomProblem problem = random_problem(random, recipe, move_tables);
        move_tables = problem.rules->move_tables;
        SCOPED_TRACE(as_input(problem.setting));
        const auto earlier = compiled;
        lines += with_checker(*problem.rules, play, earlier.get(), compiled,
                              [&](auto& checker, const BitPosition& start) {
                                  return checker.check_all(start, 3) +
                                         checker.check_after_walk(start, random.between(1, 3), 3,
                                                                  random);
                              });
    }
    EXPECT_GT(lines, 0);
}

INSTANTIATE_TEST_SUITE_P(Bitboards, TargetFamily, ::testing::ValuesIn(target_families()),
                         family_name);

struct RareEnd {
    const char* what;
    const char* text;
    GoalType goal;
    int steps;
};

TEST(TargetPositions, KeepRareEnds) {
    const std::vector<RareEnd> ends{
        {"two riders check after en passant",
         "White Ka1 Re1 Bh3 Pe5 Ba3 Rd1 Rf8 Black Ke6 Pf7 Rh7 Rh4 Ra4 Stipulation h#1",
         GoalType::mate, 2},
        {"a double check by promotion",
         "White Kh1 Ra7 Pf7 Bb1 Pf5 Black Kh7 Rh8 Ph6 Pg6 Qd8 Pb5 Stipulation h#1", GoalType::mate,
         2},
        {"castling mates", "White Ke1 Rh1 Ba3 Black Ka1 Pa2 Ph7 Stipulation h#1", GoalType::mate,
         2},
        {"a guard leaves its first square, and another takes over",
         "White Ka1 Rg1 Ra2 Ra3 Black Kh8 Pb5 Stipulation h#2", GoalType::mate, 4},
        {"a pawn captures, for a bishop of the other colour",
         "White Kb3 Bh5 Sc1 Black Kb1 Qa1 Pb2 Pe7 Stipulation h#2", GoalType::mate, 4},
        {"a pin stalemates", "White Kb3 Rh2 Pg5 Black Ka1 Bb1 Pg7 Stipulation h=1",
         GoalType::stalemate, 2},
    };
    std::shared_ptr<const BitRules> compiled;
    for (const RareEnd& end : ends) {
        SCOPED_TRACE(end.what);
        const auto rules = rules_of(std::string("Pieces ") + end.text);
        const auto check = [&](auto& checker, const BitPosition& start) {
            return checker.check_all(start, end.steps);
        };
        const HelpSpec play{false, HelpSpec::End::goal, {end.goal}};
        EXPECT_GT(with_checker(*rules, play, nullptr, compiled, check), 0);
    }
}

TEST(TargetPositions, AreTheSameOnAnyNumberOfThreads) {
    const auto rules = rules_of("Pieces White Kc2 Rh1 Pa3 Black Ka5 Sb8 Pd6g2");
    const auto compiled = BitboardGame::compile(*rules);
    const BitPosition start = to_bit_position(*compiled, rules->start).value();
    help::DistanceCache cache(help::kind_tables_of(*compiled));
    for (const bool is_mate : {true, false}) {
        const auto targets_on = [&](int threads) {
            ThreadPool pool(threads);
            NodeCounter counter;
            const auto target_set = generate_targets(cache, start, {Side::black, is_mate, {{6, 6}}},
                                                     {10'000'000, 1'000'000, &pool, 0}, counter);
            std::multiset<std::vector<help::PieceSquare>> targets;
            for (std::size_t index = 0; target_set && index < target_set->targets.size(); ++index) {
                targets.emplace(target_set->goals_of(index),
                                target_set->goals_of(index) + target_set->men);
            }
            return targets;
        };
        const auto alone = targets_on(1);
        EXPECT_GT(alone.size(), 100U);
        EXPECT_TRUE(targets_on(4) == alone);
    }
}

}  // namespace
}  // namespace dawson::test
