// What keeps the memory of a solve bounded: pages of turns, streamed trees and limited proofs.

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "solver/parallel/split_point.hpp"
#include "solver/report/solve_plan.hpp"
#include "solver/turns/turn_list.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

const char* const many_turns =
    "Board 20x20 Condition DoubleMove Pieces White Ka1 Qj10 Ql11 Black Kt16 Pb8 Stipulation x1";

TEST(TurnPages, HoldEveryTurnOnce) {
    const Setting setting = setting_of(many_turns);
    GeneralGame game(rules_of(setting));
    std::size_t turns = 0;
    std::size_t captures = 0;
    game.any_turn([&] {
        ++turns;
        captures += game.reached(setting.stipulation.goal) ? 1 : 0;
        return false;
    });
    ASSERT_GT(turns, TurnPage::capacity);
    SolutionTree tree;
    EXPECT_EQ(Solver().list(setting, rules_of(setting), tree).solutions, captures);

    // A split makes a part of each turn of a page, and one of all the later pages.
    SolvePlan plan;
    plan.make(setting);
    const SearchContext context{&plan.spec, rules_of(setting)};
    Searcher searcher;
    searcher.begin(context, [] { return false; });
    const ResultStoreView store(nullptr, setting, plan.spec, plan.root, 0);
    const SplitPoint first =
        split_item(searcher, {{}, plan.spec.start(plan.root), false}, store, {});
    ASSERT_EQ(first.parts.size(), TurnPage::capacity + 1);
    const SplitPoint second = split_item(searcher, first.parts.back(), store, {});
    ASSERT_EQ(second.parts.size(), turns - TurnPage::capacity);
    for (const WorkItem* part : {&second.parts.front(), &second.parts.back()}) {
        EXPECT_TRUE(std::none_of(first.parts.begin(), first.parts.end(),
                                 [&](const WorkItem& other) { return other.path == part->path; }));
    }
}

/// Puts the trees together again, and counts how they came.
class NodeCollector : public SolutionTree {
public:
    [[nodiscard]] bool takes_nodes() const override { return true; }
    void enter(const SolutionNode& node, bool has_threat) override {
        ++entered;
        if (stop != nullptr) *stop = true;
        open.emplace_back(node, has_threat).first.next.clear();
    }
    void leave() override {
        auto [node, has_threat] = std::move(open.back());
        open.pop_back();
        if (stop == nullptr) {
            EXPECT_EQ(has_threat, !node.next.empty() && node.next.front().role == TurnRole::threat);
        }
        open.empty() ? take(std::move(node)) : open.back().first.next.push_back(std::move(node));
    }

    std::vector<std::pair<SolutionNode, bool>> open;
    std::size_t entered = 0;
    std::atomic<bool>* stop = nullptr;  ///< Raised by the first node.
};

TEST(TreeStream, GivesTheSameTreesInPieces) {
    for (const std::string rest :
         {"#3 Option Variation Try SetPlay", "#3 Option PostKeyPlay", "+3 Option Variation"}) {
        const Setting setting =
            setting_of("Pieces White Kc6 Rh1 Black Kb8 Pg7 Stipulation " + rest);
        SolutionTree whole;
        Solver().solve(setting, rules_of(setting), whole);
        for (const std::size_t most_held : {0, 3}) {
            NodeCollector pieces;
            Solver({.most_held_nodes = most_held}).solve(setting, rules_of(setting), pieces);
            EXPECT_TRUE(pieces.parts == whole.parts) << rest;
            EXPECT_GT(pieces.entered, 0U) << rest;
        }
    }
}

TEST(TreeStream, LeavesEveryNodeAfterAStop) {
    const Setting setting =
        setting_of("Pieces White Kd4 Qa1 Black Kf7 Stipulation #7 Option Variation");
    std::atomic<bool> stop = false;
    NodeCollector pieces;
    pieces.stop = &stop;
    Solver solver({.most_held_nodes = 5});
    EXPECT_TRUE(solver.solve(setting, rules_of(setting), pieces, {.stop = &stop}).stopped);
    EXPECT_GT(pieces.entered, 5U);
    EXPECT_TRUE(pieces.open.empty());
}

TEST(BareWin, SaysWhenItsProofsRunOutOfMemory) {
    const Setting setting = setting_of("Board 3x3 Pieces White Ka1 Black Kc3 Stipulation win");
    const Outcome starved = Solver({.hash_bytes = 0}).count(setting, rules_of(setting));
    EXPECT_TRUE(starved.undecided && starved.is_partial());
    const Outcome ample = Solver().count(setting, rules_of(setting));
    EXPECT_TRUE(!ample.undecided && ample.is_exhaustive());
}

}  // namespace
}  // namespace dawson::test
