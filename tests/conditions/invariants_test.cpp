// Properties of random pairs of conditions, among random fairy men, neutral men and attributes.
// With assertions on, these also exercise the invariants of the position, its journal and its key.

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "conditions/make_rules.hpp"
#include "conditions/registry.hpp"
#include "pieces/definition/catalogue.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

/// Draws problems until the rules accept one.
class PairGenerator {
public:
    explicit PairGenerator(std::uint64_t seed) : random_(seed + seed_offset()) {
        for (const ConditionEntry& entry : condition_registry()) {
            // Their turns, or outcomes, are too many for a quick test.
            const bool is_slow = entry.name.english == "AllMove" || entry.name.english == "Dice";
            const bool needs_values =
                entry.takes != ArgumentKind::nothing && entry.takes != ArgumentKind::optional_kinds;
            if (entry.install != nullptr && !needs_values && !is_slow)
                words_.emplace_back(entry.name.english);
        }
        for (const KindInfo& entry : kind_catalogue()) {
            if (entry.walk.is_officer() && !entry.walk.components.empty()) {
                codes_.emplace_back(entry.code.english);
            }
        }
    }

    RandomProblem next(const std::string& stipulation, BySide<int> most_men) {
        for (;;) {
            Recipe recipe{
                {}, {random_.pick(words_), random_.pick(words_)}, {}, stipulation, most_men};
            if (random_.one_in(2)) recipe.fairies = {random_.pick(codes_), random_.pick(codes_)};
            recipe.has_neutrals = random_.one_in(3);
            if (random_.one_in(3))
                recipe.attributes = {random_.pick(attribute_catalogue()).attribute};
            if (random_.one_in(5)) recipe.board = Board({8, 8}, Shape::vertical_cylinder);
            try {
                return random_problem(random_, recipe);
            } catch (const InputError&) {
                continue;
            }
        }
    }

    Random& random() { return random_; }
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    Random random_;
    std::vector<std::string> words_;
    std::vector<std::string> codes_;
};

struct Snapshot {
    explicit Snapshot(const GeneralGame& game)
        : key(game.key()),
          cells(game.position().placement().cells()),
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
        EXPECT_TRUE(game.position().is_consistent());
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

/// Some pairs define check in terms of itself, which shows only in play. Such a case is passed
/// over.
void expect_undecidable(const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("cannot be decided"), std::string::npos)
        << error.what();
}

TEST(ConditionInvariants, UndoRestoresPositionAndKey) {
    PairGenerator generator(1);
    for (int done = 0; done < case_count(1000) && !HasFailure(); ++done) {
        const RandomProblem problem = generator.next("#1", {{6, 6}});
        SCOPED_TRACE(as_input(problem.setting));
        GeneralGame game(problem.rules);
        try {
            walk_and_undo(game, generator.random(), 5);
        } catch (const InputError& error) {
            expect_undecidable(error);
        }
        EXPECT_TRUE(game.position().is_consistent());
    }
}

/// The men of the position as a diagram would list them.
std::vector<PlacedMan> diagram_of(const GeneralGame& game, bool is_alice) {
    std::vector<PlacedMan> men;
    game.position().occupied().for_each([&](Square square) {
        const Man man = game.position().at(square);
        Man shown(man.colour(), man.kind());
        for (const AttributeInfo& info : attribute_catalogue()) {
            if (man.has(info.attribute)) shown = shown.with(info.attribute);
        }
        if (is_alice && man.has(Attribute::first_private)) shown = shown.with(Attribute::alice_b);
        if (man.is_man()) men.push_back({square, shown});
    });
    return men;
}

bool is_reached_in_two_turns(const Setting& setting, const Rules& played) {
    GeneralGame game(make_rules(setting, {played.start.turn(), false, true}, played.move_tables));
    return game.any_turn(
        [&] { return game.any_turn([&] { return game.reached({GoalType::diagram}); }); });
}

/// No mark that a condition keeps on the men may hide a position that play does reach.
TEST(ConditionInvariants, APositionThatPlayReachesMatchesItsDiagram) {
    PairGenerator generator(3);
    Random& random = generator.random();
    int compared = 0;
    for (const std::string& word : generator.words()) {
        try {
            RandomProblem problem = random_problem(random, {{}, {word}, {}, "h#1", {{2, 2}}});
            SCOPED_TRACE(as_input(problem.setting));
            GeneralGame game(problem.rules);
            for (std::vector<Turn> turns;
                 game.depth() < 2 && !(turns = game.legal_turns()).empty();) {
                game.play(random.pick(turns));
            }
            if (game.depth() != 2 || !problem.rules->guarantees.has(Guarantee::single_moves))
                continue;
            std::vector<PlacedMan>& men = problem.setting.diagram.men;
            problem.setting.start_men = std::exchange(men, diagram_of(game, word == "AliceChess"));
            EXPECT_TRUE(is_reached_in_two_turns(problem.setting, *problem.rules));
            ++compared;
        } catch (const InputError&) {
            continue;  // The condition needs another one, or other men.
        }
    }
    EXPECT_GT(compared, 150);
}

/// Whether the reference search will be quick: long turns and drops multiply fast.
bool is_small(GeneralGame game) {
    int sequences = 0;
    return !game.any_turn([&] { return game.any_turn([&] { return ++sequences > 600; }); });
}

void expect_answers_of_the_reference(std::uint64_t seed, int cases) {
    const std::vector<std::string> stipulations{"#1",      "#2",     "s#1",  "h#1", "h=1",
                                                "ser-h#2", "ser-#2", "hs#1", "x2",  "h+1"};
    PairGenerator generator(seed);
    Solver fast({.hash_bytes = std::size_t{1} << 16});
    Solver reference({.reference = true});
    int solvable = 0;
    for (int done = 0; done < case_count(cases) && !::testing::Test::HasFailure(); ++done) {
        const RandomProblem problem =
            generator.next(generator.random().pick(stipulations), {{4, 3}});
        SCOPED_TRACE(as_input(problem.setting));
        SolutionTree found;
        SolutionTree expected;
        try {
            if (!is_small(GeneralGame(problem.rules))) continue;
            solvable +=
                reference.list(problem.setting, problem.rules, expected).solutions > 0 ? 1 : 0;
        } catch (const InputError& error) {
            expect_undecidable(error);
            continue;
        }
        fast.list(problem.setting, problem.rules, found);
        EXPECT_TRUE(found.parts == expected.parts);
    }
    EXPECT_GT(solvable, cases / 20);
}

TEST(ConditionInvariants, HoldWhileSolving) { expect_answers_of_the_reference(4, 100); }

TEST(ConditionPairs, TheAnswerIsTheReferences) { expect_answers_of_the_reference(2, 600); }

}  // namespace
}  // namespace dawson::test
