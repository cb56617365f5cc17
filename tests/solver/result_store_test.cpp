#include "solver/store/result_store.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

struct Solved {
    std::vector<SolutionTree::Part> play;
    std::uint64_t nodes = 0;
};

/// On the reference, whose node counts show what was searched.
Solved solve_with(const Setting& setting, ResultStore* store) {
    SolutionTree tree;
    Solver solver({.threads = 1, .reference = true, .serial_nodes = 8});
    const Outcome outcome = solver.solve(setting, rules_of(setting), tree, {.store = store});
    return {tree.parts, outcome.nodes};
}

void copy_entries(const ResultStore& from, ResultStore& to, int one_in = 1) {
    for (const auto& [key, entry] : from.entries()) {
        if (key.second % one_in == 0) to.record({key.second, key.first}, entry);
    }
}

const std::vector<std::string> ledger_problems{
    "Pieces White Kd5 Rh1 Black Ka7 Pg7 Stipulation #3",
    "Pieces White Kd4 Rh1 Black Ka7 Stipulation h#2.5",
    "Pieces White Kd4 Rh1 Black Ka7 Ph4 Stipulation ser-h#6",
};

TEST(ResultStore, SavesTheWorkThatItHoldsWhateverIsMissing) {
    for (const std::string& problem : ledger_problems) {
        SCOPED_TRACE(problem);
        const Setting setting = setting_of(problem);
        const Solved plain = solve_with(setting, nullptr);
        ResultStore whole;
        EXPECT_TRUE(solve_with(setting, &whole).play == plain.play);
        ResultStore half;
        copy_entries(whole, half, 2);
        EXPECT_TRUE(solve_with(setting, &half).play == plain.play);
        const Solved again = solve_with(setting, &whole);
        EXPECT_TRUE(again.play == plain.play);
        EXPECT_LT(again.nodes, plain.nodes / 3);
    }
}

TEST(ResultStore, ShardsDivideTheWorkAndLeaveLittleToTheMerge) {
    for (const std::string& problem : ledger_problems) {
        SCOPED_TRACE(problem);
        const Setting setting = setting_of(problem);
        const Solved plain = solve_with(setting, nullptr);
        ResultStore merged;
        merged.is_merged = true;
        for (int index = 0; index < 3; ++index) {
            ResultStore part;
            part.shard = ResultStore::Shard{index, 3};
            EXPECT_LT(solve_with(setting, &part).nodes, plain.nodes * 3 / 4);
            copy_entries(part, merged);
        }
        const Solved again = solve_with(setting, &merged);
        EXPECT_TRUE(again.play == plain.play);
        EXPECT_LT(again.nodes, plain.nodes / 3);
    }
}

/// So few solo nodes make the crew split nearly every unit.
std::vector<SolutionTree::Part> split_play(const RandomProblem& problem, int threads,
                                           ResultStore* store) {
    SolutionTree tree;
    Solver({.threads = threads, .serial_nodes = 2})
        .solve(problem.setting, problem.rules, tree, {.store = store});
    return tree.parts;
}

void expect_same_play_in_pieces(const RandomProblem& problem, int shards) {
    SCOPED_TRACE(as_input(problem.setting));
    SolutionTree plain;
    Solver({.threads = 1}).solve(problem.setting, problem.rules, plain);
    EXPECT_TRUE(split_play(problem, 3, nullptr) == plain.parts) << "on threads";

    ResultStore whole;
    EXPECT_TRUE(split_play(problem, 2, &whole) == plain.parts) << "with a checkpoint";
    ResultStore half;
    copy_entries(whole, half, 2);
    EXPECT_TRUE(split_play(problem, 1, &half) == plain.parts) << "resumed";

    ResultStore merged;
    merged.is_merged = true;
    for (int index = 0; index < shards; ++index) {
        ResultStore part;
        part.shard = ResultStore::Shard{index, shards};
        split_play(problem, 1, &part);
        copy_entries(part, merged);
    }
    EXPECT_TRUE(split_play(problem, 1, &merged) == plain.parts) << shards << " shards";
}

TEST(ResultStore, SplittingAnyPlayAnywhereChangesNothing) {
    Random random(seed_offset() + 11);
    const std::vector<std::string> stipulations{"#4", "#5",  "s#4",  "r#4",     "=4",   "exact-#4",
                                                "+4", "h#2", "hs#2", "ser-h#5", "win 4"};
    for (int done = 0; done < case_count(44) && !HasFailure(); ++done) {
        Recipe recipe{
            Board({4, 5}, Shape::flat), {}, {}, stipulations[done % stipulations.size()], {{3, 2}}};
        if (random.one_in(4)) recipe.conditions = {"PWC"};
        const RandomProblem problem = random_problem(random, recipe);
        expect_same_play_in_pieces(problem, random.between(2, 9));
    }
}

TEST(ResultStore, ShardsDivideAFirstMoveThatIsMostOfTheWork) {
    // White is in check, and has one move.
    const Setting setting =
        setting_of("Pieces White Ka1 Qg5 Rh4 Pa2 Black Kd7 Be5 Sf6 Pb7c7 Pb2 Stipulation #7");
    std::uint64_t all = 0;
    std::uint64_t largest = 0;
    for (int index = 0; index < 4; ++index) {
        ResultStore part;
        part.shard = ResultStore::Shard{index, 4};
        SolutionTree tree;
        const std::uint64_t nodes =
            Solver({.threads = 1}).solve(setting, rules_of(setting), tree, {.store = &part}).nodes;
        all += nodes;
        largest = std::max(largest, nodes);
    }
    EXPECT_LT(largest, all / 2);
}

TEST(ResultStore, AShardKeepsTheShortcutsOfTheWhole) {
    for (const char* problem :
         {"Pieces White Ke1 Rh1 Sb1 Black Ke8 Ra8 Bc8 Pa7h7 Stipulation h#4",
          "Pieces White Ke1 Bf1 Black Ke5 Ra8 Sb8 Bc8 Pa7 Stipulation ser-h#9"}) {
        const Setting setting = setting_of(problem);
        const auto nodes_with = [&](ResultStore* store) {
            SolutionTree tree;
            return Solver({.threads = 1})
                .solve(setting, rules_of(setting), tree, {.store = store})
                .nodes;
        };
        ResultStore part;
        part.shard = ResultStore::Shard{0, 2};
        EXPECT_LT(nodes_with(&part), 2 * nodes_with(nullptr)) << problem;
    }
}

}  // namespace
}  // namespace dawson::test
