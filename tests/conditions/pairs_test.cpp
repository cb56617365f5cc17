// Properties of random pairs of conditions, among random fairy men.

#include <gtest/gtest.h>

#include "conditions/registry.hpp"
#include "pieces/definition/catalogue.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

/// Draws problems until the rules accept one.
class PairDealer {
public:
    explicit PairDealer(std::uint64_t seed) : random_(seed + seed_offset()) {
        for (const ConditionEntry& row : condition_registry()) {
            // Their turns, or outcomes, are too many for a quick test.
            const bool is_vast = row.name.english == "AllMove" || row.name.english == "Dice";
            const bool needs_values =
                row.takes != ArgumentKind::nothing && row.takes != ArgumentKind::optional_kinds;
            if (row.install != nullptr && !needs_values && !is_vast)
                words_.emplace_back(row.name.english);
        }
        for (const KindInfo& row : kind_catalogue()) {
            if (row.walk.is_officer() && !row.walk.components.empty()) {
                codes_.emplace_back(row.code.english);
            }
        }
    }

    RandomProblem deal(const std::string& stipulation, BySide<int> most_men) {
        for (;;) {
            Recipe recipe{
                {}, {random_.pick(words_), random_.pick(words_)}, {}, stipulation, most_men};
            if (random_.one_in(2)) recipe.fairies = {random_.pick(codes_), random_.pick(codes_)};
            if (random_.one_in(5)) recipe.board = Board({8, 8}, Shape::vertical_cylinder);
            try {
                return random_problem(random_, recipe);
            } catch (const InputError&) {
                continue;
            }
        }
    }

    Random& random() { return random_; }

private:
    Random random_;
    std::vector<std::string> words_;
    std::vector<std::string> codes_;
};

struct Snapshot {
    explicit Snapshot(const GeneralGame& game)
        : key(game.key()),
          cells(game.position().cells(), game.position().cells() + game.board().square_count()),
          occupied(game.position().occupied().to_vector()),
          off_board(game.position().off_board()) {}

    Key key;
    std::vector<Man> cells;
    std::vector<Square> occupied;
    std::vector<PlacedMan> off_board;

    bool operator==(const Snapshot&) const = default;
};

/// Each turn, played again from its record, gives the position that was visited.
void walk_and_undo(GeneralGame& game, Random& random, int turns_left) {
    const Snapshot before(game);
    std::vector<Turn> turns;
    std::vector<Snapshot> visited;
    game.any_turn([&] {
        turns.push_back(game.last_turn());
        visited.emplace_back(game);
        return turns.size() == 100;
    });
    ASSERT_TRUE(Snapshot(game) == before);
    if (turns.empty() || turns_left == 0) return;
    const int chosen = random.below(turns.size());
    game.play(turns[chosen]);
    EXPECT_TRUE(Snapshot(game) == visited[chosen]);
    walk_and_undo(game, random, turns_left - 1);
    game.undo();
    EXPECT_TRUE(Snapshot(game) == before);
}

TEST(ConditionPairs, UndoRestoresPositionAndKey) {
    PairDealer dealer(1);
    for (int done = 0; done < case_count(1000) && !HasFailure(); ++done) {
        const RandomProblem problem = dealer.deal("#1", {{6, 6}});
        SCOPED_TRACE(as_input(problem.setting));
        GeneralGame game(problem.rules);
        walk_and_undo(game, dealer.random(), 5);
    }
}

/// Whether the reference search will be quick: long turns and drops multiply fast.
bool is_small(GeneralGame game) {
    int sequences = 0;
    return !game.any_turn([&] { return game.any_turn([&] { return ++sequences > 600; }); });
}

TEST(ConditionPairs, TheAnswerIsTheReferences) {
    const std::vector<std::string> stipulations{"#1",      "#2",     "s#1",  "h#1", "h=1",
                                                "ser-h#2", "ser-#2", "hs#1", "x2",  "h+1"};
    PairDealer dealer(2);
    Solver fast({.hash_bytes = std::size_t{1} << 16});
    Solver reference({.reference = true});
    int solvable = 0;
    for (int done = 0; done < case_count(600) && !HasFailure(); ++done) {
        const RandomProblem problem = dealer.deal(dealer.random().pick(stipulations), {{4, 3}});
        SCOPED_TRACE(as_input(problem.setting));
        if (!is_small(GeneralGame(problem.rules))) continue;
        SolutionTree found;
        SolutionTree expected;
        solvable += reference.list(problem.setting, problem.rules, expected).solutions > 0 ? 1 : 0;
        fast.list(problem.setting, problem.rules, found);
        EXPECT_TRUE(found.parts == expected.parts);
    }
    EXPECT_GT(solvable, 30);
}

}  // namespace
}  // namespace dawson::test
