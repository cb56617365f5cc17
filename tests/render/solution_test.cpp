// The signs after moves, and the writers that take a tree node by node.

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>

#include "formats/json/solution_json.hpp"
#include "support/problems.hpp"

namespace dawson {
namespace {

// The expected signs are Popeye's.
TEST(SolutionText, HasTheSignOfEachGoalThatMustBeReached) {
    const std::pair<const char*, const char*> cases[] = {
        {"x&#", "x #"}, {"#&x", "# x"}, {"x|#", "+ x"}, {"x&+", "x +"}, {"x&zb8", "x z"}};
    for (const auto& [goals, signs] : cases) {
        const std::string problem =
            "Pieces White Kg6 Rb3 Black Kg8 Sb8 SStipulation white 1a[" + std::string(goals) + "]d";
        EXPECT_EQ(test::solution_of(problem), "\n   1.Rb3*b8 " + std::string(signs) + " !\n\n");
    }
}

/// Hands each tree on node by node, as the solver does with a very large one.
class NodeByNode : public PreorderSink {
public:
    explicit NodeByNode(SolutionSink& sink) : sink_(sink) {}

    void begin_phase(const PlayPhase& phase) override { sink_.begin_phase(phase); }
    void enter(const SolutionNode& node, bool has_threat) override {
        sink_.enter(node, has_threat);
    }
    void leave() override { sink_.leave(); }

private:
    SolutionSink& sink_;
};

TEST(SolutionJson, IsTheSameNodeByNode) {
    const Twin twin = test::problem_of(
                          "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stipulation #2 "
                          "Option Variation SetPlay Try")
                          .twins.front();
    const auto json_of = [&](bool by_nodes) {
        SolutionJson json(twin, Language::english);
        NodeByNode splitter(json);
        SolutionSink& sink = by_nodes ? static_cast<SolutionSink&>(splitter) : json;
        Solver().solve(twin.setting, test::rules_of(twin.setting), sink);
        SpooledJsonArray twins;
        json.add_to(twins, true);
        std::string text;
        twins.drain([&](std::string_view piece) { text += piece; });
        return text;
    };
    const std::string whole = json_of(false);
    for (const char* list : {"solutions", "tries", "set_play"}) {
        EXPECT_NE(whole.find(json_member(list) + "[{"), std::string::npos) << list;
    }
    EXPECT_EQ(json_of(true), whole);
}

}  // namespace
}  // namespace dawson
