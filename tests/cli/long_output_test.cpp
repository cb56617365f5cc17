// Results that are too long for memory wait in a temporary file, or are written as they are found.

#include <gtest/gtest.h>

#include <cstddef>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "support/run.hpp"

namespace dawson::test {
namespace {

/// Any move reaches the goal, so there is a line for each of the 8,902 games of three half-moves.
constexpr const char* every_game = "InitialGameArray SStipulation white 1h[1h[1h[~]h]h]h";
constexpr std::size_t games = 8902;

constexpr const char* endless_lines = "Pieces White Ka1 Qb1 Rc1 Black Kh8 Qg6 Rf7 Stip h+5";
constexpr const char* endless_turns = "InitialGameArray Condition AllMove Stip #2";

nlohmann::json first_twin(const Ran& ran) { return nlohmann::json::parse(ran.out)["twins"][0]; }

TEST(LongOutput, OfCheckHasEverySolutionAndCook) {
    const Ran ran = run_dawson("check --all --json", every_game + std::string(" Intended e4"));
    const nlohmann::json twin = first_twin(ran);
    EXPECT_EQ(twin["verdict"], "cooked");
    EXPECT_EQ(twin["keys"].size(), 20U);
    EXPECT_EQ(twin["solutions"].size(), games);
    EXPECT_EQ(twin["evidence"]["cooks"].size(), games - 1);
    EXPECT_NE(twin["reason"].get<std::string>().find(" and 8881 more"), std::string::npos);
}

TEST(LongOutput, NeedsATemporaryFolderAndLeavesNothingInIt) {
    const Ran kept = run_shell("mkdir t && TMPDIR=t dawson solve --json && rmdir t", every_game);
    EXPECT_EQ(kept.status, 0) << kept.err;
    EXPECT_EQ(first_twin(kept)["solutions"].size(), games);
    const Ran lost = run_shell("TMPDIR=missing dawson solve --json", every_game);
    EXPECT_EQ(lost.status, 2);
    EXPECT_EQ(lost.out, "");
    EXPECT_NE(lost.err.find("temporary file in 'missing'"), std::string::npos) << lost.err;
}

TEST(LongOutput, IsWellFormedAfterAStop) {
    const std::pair<const char*, const char*> cases[] = {
        {"check --all", endless_lines}, {"solve", endless_lines}, {"moves", endless_turns}};
    for (const auto& [command, problem] : cases) {
        const Ran ran = run_dawson(command + std::string(" --json --max-time 0.2"), problem);
        EXPECT_EQ(ran.status, 3) << command;
        EXPECT_EQ(first_twin(ran)["complete"], false) << command;
    }
    const Ran page = run_dawson("solve --html --max-time 0.2", endless_lines);
    EXPECT_TRUE(page.out.ends_with("Partial solution</pre>\n</section>\n</body>\n</html>\n"));
    const Ran moves = run_dawson("moves --max-time 0.2", endless_turns);
    EXPECT_EQ(moves.status, 3);
    EXPECT_NE(moves.err.find("the list of moves is partial"), std::string::npos) << moves.err;
}

}  // namespace
}  // namespace dawson::test
