// The bounds of proof games against games that are really played, under every condition.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

#include "conditions/registry.hpp"
#include "pieces/definition/catalogue.hpp"
#include "search/help/help_search.hpp"
#include "search/proof_game/proof_game_bound.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

constexpr Goal diagram_goal{GoalType::diagram};

bool has_plain_line(GeneralGame& game, int turns, bool is_series) {
    const auto rest = [&] { return has_plain_line(game, turns - 1, is_series); };
    return game.any_turn([&] {
        if (turns == 1) return game.reached(diagram_goal);
        return is_series ? !game.in_check(game.turn()) && game.after_skipped_turn(rest) : rest();
    });
}

class ProofGameBounds : public ::testing::TestWithParam<int> {
protected:
    /// A condition that needs no value, often with a variant.
    std::string any_condition() {
        for (;;) {
            const ConditionEntry& entry = random_.pick(condition_registry());
            const bool needs_value = entry.takes != ArgumentKind::nothing &&
                                     entry.takes != ArgumentKind::optional_kinds &&
                                     entry.takes != ArgumentKind::optional_number &&
                                     entry.takes != ArgumentKind::squares;
            if (entry.install == nullptr || needs_value) continue;
            std::string name(entry.name.english);
            if (entry.variants.empty() || random_.one_in(2)) return name;
            const VariantEntry& variant = random_.pick(entry.variants);
            if (variant.takes == ArgumentKind::nothing)
                return name + " " + std::string(variant.name.english);
        }
    }

    Recipe any_recipe(BySide<int> most_men) {
        static const std::vector<Board> boards{
            Board({8, 8}, Shape::vertical_cylinder), Board({8, 8}, Shape::torus),
            Board({9, 8}, Shape::flat), Board({5, 5}, Shape::flat), Board({17, 17}, Shape::flat)};
        Recipe recipe{.most_men = most_men, .has_neutrals = random_.one_in(5)};
        for (int count = random_.pick(std::array{1, 1, 2}); count > 0; --count) {
            recipe.conditions.push_back(any_condition());
        }
        if (random_.one_in(5)) {
            const VariantEntry& variant = random_.pick(find_condition("Circe")->variants);
            const std::string family = random_.one_in(2) ? "Circe " : "AntiCirce ";
            if (variant.takes == ArgumentKind::nothing)
                recipe.conditions.front() = family + std::string(variant.name.english);
        }
        if (random_.one_in(10)) recipe.board = random_.pick(boards);
        if (random_.one_in(6)) recipe.attributes = {random_.pick(attribute_catalogue()).attribute};
        const KindInfo& fairy = random_.pick(kind_catalogue());
        if (random_.one_in(4) && !fairy.code.english.empty() && fairy.walk.role != Role::king) {
            recipe.fairies = {std::string(fairy.code.english)};
        }
        return recipe;
    }

    /// Captures, long steps, castlings and special moves are where a bound would fail.
    std::vector<Turn> play_game(GeneralGame& game, int length) {
        std::vector<Turn> played;
        while (std::ssize(played) < length) {
            const std::vector<Turn> turns = game.legal_turns();
            if (turns.empty()) break;
            std::vector<Turn> odd = turns;
            std::erase_if(odd, [](const Turn& turn) {
                const Move& move = turn.steps.front().move;
                return move.type == MoveType::plain && !move.captures();
            });
            played.push_back(random_.pick(odd.empty() || random_.one_in(3) ? turns : odd));
            game.play(played.back());
        }
        return played;
    }

    /// Calls `test` at the start of random games, each with its own end as the target.
    void for_games(int games, BySide<int> most_men, int longest,
                   FunctionRef<void(GeneralGame&, const std::vector<Turn>&)> test) {
        for (int done = 0; done < case_count(games) && !HasFailure();) {
            try {
                const RandomProblem problem = random_problem(random_, any_recipe(most_men));
                if (!help::ProofGameBound::holds_under(*problem.rules)) continue;
                SCOPED_TRACE(as_input(problem.setting));
                GeneralGame game(problem.rules);
                const std::vector<Turn> played = play_game(game, random_.between(1, longest));
                std::vector<PlacedMan>& target =
                    std::const_pointer_cast<Rules>(problem.rules)->target;
                game.position().occupied().for_each([&](Square square) {
                    const Man man = game.position().at(square);
                    if (man.is_man()) target.push_back({square, man});
                });
                GeneralGame again(problem.rules);
                test(again, played);
                ++done;
            } catch (const InputError&) {
                continue;  // The rules are refused, or cannot decide a position.
            }
        }
    }

    Random random_{seed_offset() + GetParam()};
};

TEST_P(ProofGameBounds, AllowEveryMoveOfARealGame) {
    for_games(150, {{7, 7}}, 7, [](GeneralGame& game, const std::vector<Turn>& played) {
        help::ProofGameBound bound(game.rules());
        int left = static_cast<int>(played.size());
        std::string story;
        for (const Turn& turn : played) {
            const Move& move = turn.steps.front().move;
            story += ' ' + std::to_string(move.from) + '-' + std::to_string(move.to);
        }
        for (const Turn& turn : played) {
            BySide<int> moves;
            moves[game.turn()] = (left + 1) / 2;
            moves[opponent(game.turn())] = left / 2;
            ASSERT_TRUE(bound.allows(game.position(), moves)) << left << " left of" << story;
            const MoveList kept = bound.candidates(game, moves);
            ASSERT_NE(std::ranges::find(kept, turn.steps.front().move), kept.end())
                << left << " left of" << story;
            game.play(turn);
            --left;
        }
        EXPECT_TRUE(bound.allows(game.position(), {{0, 0}})) << story;
    });
}

TEST_P(ProofGameBounds, LinesAreThoseOfPlainPlay) {
    for_games(12, {{3, 3}}, 3, [&](GeneralGame& game, const std::vector<Turn>& /*played*/) {
        if (game.legal_turns().size() > 40) return;
        const bool is_series = random_.one_in(4);
        TranspositionTable table(1 << 16);
        NodeCounter counter;
        const auto search =
            make_help_search({.is_series = is_series, .goal = diagram_goal}, game, table, counter);
        const auto compare = [&] {
            for (const int turns : {1, 2}) {
                EXPECT_EQ(search->has_line(turns), has_plain_line(game, turns, is_series));
            }
            return HasFailure();
        };
        compare();
        game.any_turn(compare);
    });
}

INSTANTIATE_TEST_SUITE_P(Seeds, ProofGameBounds, ::testing::Range(0, 8));

}  // namespace
}  // namespace dawson::test
