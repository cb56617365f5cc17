#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "analysis/distinct_solutions.hpp"
#include "analysis/explore/move_player.hpp"
#include "formats/problem_reader.hpp"
#include "language/writer/problem_writer.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

SolutionNode help_line(const Setting& setting, const char* moves) {
    const SearchLimits limits;
    MovePlayer player(setting, rules_of(setting), Language::english, limits);
    for (const WrittenMove& move : read_line_of_moves(moves)) player.play(player.prepare(move));
    std::vector<SolutionNode> turns = player.turns();
    for (; turns.size() > 1; turns.pop_back()) turns[turns.size() - 2].next = {turns.back()};
    return turns.front();
}

TEST(DistinctSolutions, TellsDualsAndMoveOrders) {
    const Setting setting = setting_of("Pieces White Kh1 Sg1 Pb2 Black Kh8 Ra8 Pe7f7 Stip h#2");
    const char* const cases[][3] = {{"e6 Sf3 f6 b3", "f6 Sf3 e6 b3", "move order"},
                                    {"e6 Sf3 f6 b3", "e6 b3 f6 Sf3", "move order"},
                                    {"e6 Sf3 f6 b3", "e6 Se2 Kg8 b4", "dual"},
                                    {"e6 Sf3 f6 b3", "e5 Sf3 f6 b3", "dual"},
                                    {"Ra6 Sf3 Rc6 b3", "Rc8 Sf3 Rc6 b3", "dual"},
                                    {"Ra6 Sf3 Rc6 b3", "Rd8 Sf3 Rd6 b3", "distinct"},
                                    {"e6 Sf3 f6 b3", "f6 Se2 e6 b4", "distinct"}};
    for (const auto& [first, second, expected] : cases) {
        DistinctSolutions distinct;
        EXPECT_FALSE(distinct.add(help_line(setting, first)));
        const auto repeated = distinct.add(help_line(setting, second));
        EXPECT_STREQ(!repeated                 ? "distinct"
                     : repeated->is_move_order ? "move order"
                                               : "dual",
                     expected)
            << first << " and " << second;
    }
}

const std::string three_lines = "Pieces White Kd6 Qg7 Black Kd8 Stip h#1";

TEST(AnySolutions, AllowsOnlyDistinctOnes) {
    const std::string two_solutions = "Pieces White Kh1 Bf1 Pb4 Black Kh8 Pa7 Stip hx1";
    const Ran sound = run_dawson("check --solutions any", two_solutions);
    EXPECT_EQ(sound.status, 0) << sound.out;
    const Ran cooked = run_dawson("check --solutions any", three_lines);
    EXPECT_EQ(cooked.status, 1);
    EXPECT_NE(cooked.out.find("cooked\th#1\t-\tdual: "), std::string::npos) << cooked.out;
    EXPECT_EQ(run_dawson("check --solutions any", two_solutions + " Intended 1").status, 1);
    EXPECT_NE(run_dawson("check", two_solutions).out.find("these solutions are distinct"),
              std::string::npos);
    EXPECT_EQ(run_dawson("check --all", three_lines).out.find("distinct"), std::string::npos);
    EXPECT_EQ(run_dawson("check --solutions some", two_solutions).status, 2);
}

std::string stated_count(const Twin& twin) {
    const Intention& intention = twin.intention;
    return intention.solutions ? std::to_string(*intention.solutions)
                               : joined_text(intention.branching, '.');
}

TEST(StatedCount, IsReadWherePeopleWriteIt) {
    const std::pair<const char*, const char*> cases[] = {
        {"Stip h#2 2.1.1.1", "2.1.1.1"},
        {"Stip h# 2 2.1;1.1 Option NoBoard", "2.1.1.1"},
        {"Stip h#3 2.1...", "2.1"},
        {"Stip h#2 2 solutions", "2"},
        {"Stip h#2, three solutions", "3"},
        {"Stip h#2 (4 Lösungen)", "4"},
        {"Stip h# 2.5", ""},
        {"Stip h#2 3 sol. Intended 2", "2"},
        {"Stip h#2 Intended 2 solutions", "2"},
        {"Stip h#2 Twin Stip h#3 2 solutions", "2"},
        {"Remark 2 solutions\nStip h#2 Twin Move h8 h7", "2"},
        {"Title For Anna (h#2 1.2.1.1)\nStip h#2", "1.2.1.1"},
        {"Remark 2.1.1.1\nStip h#2", "2.1.1.1"},
        {"Remark 2.1.99\nStip h#2", ""},
        {"Remark the program finds 3 solutions\nStip h#2", ""},
        {"Remark cooked, 3 solutions\nStip h#2", ""}};
    for (const auto& [text, expected] : cases) {
        const Problem problem =
            read_problem(std::string("Pieces White Kc3 Rh8 Black Ka2\n") + text, {});
        EXPECT_EQ(stated_count(problem.twins.back()), expected) << text;
    }
    const Problem from_fen =
        read_problem("7R/8/8/8/8/2K5/k7/8 b\n", {.stipulation = "h#2 2.1.1.1"});
    EXPECT_EQ(stated_count(from_fen.twins.front()), "2.1.1.1");
}

}  // namespace
}  // namespace dawson::test
