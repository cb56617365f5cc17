#include "problem/setting_key.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "formats/problem_reader.hpp"

namespace dawson::test {
namespace {

std::pair<std::uint64_t, std::uint64_t> key_with(const std::string& commands) {
    const Key key = setting_key(
        read_problem(commands + " Pieces White Ke1 Rh1 Pb5 Black Ke8 Ra8 Pa5 Stipulation #2")
            .base());
    return {key.high, key.low};
}

TEST(SettingKey, TellsApartAllThatMayChangeThePlay) {
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> seen;
    for (const char* commands : {"",
                                 "Board Torus",
                                 "Board VerticalCylinder",
                                 "Board 8x9",
                                 "Condition Circe",
                                 "Condition Circe Mirror",
                                 "Condition Madrasi",
                                 "Condition Circe Madrasi",
                                 "Condition Hole c4",
                                 "Condition Hole c5",
                                 "Option NoCastling h1",
                                 "Option NoCastling a8",
                                 "Option EnPassant a6",
                                 "Option HalfDuplex",
                                 "Option Quodlibet",
                                 "Pieces White Sc3",
                                 "Pieces Neutral Sc3",
                                 "Pieces White Kamikaze Sc3",
                                 "Define XN N Pieces White XNc3",
                                 "Define XN C Pieces White XNc3"}) {
        const auto [earlier, is_new] = seen.emplace(key_with(commands), commands);
        EXPECT_TRUE(is_new) << commands << " has the key of " << earlier->second;
    }
}

TEST(SettingKey, IgnoresWhatIsOnlyShown) {
    EXPECT_EQ(key_with("Author A\nOption Variation Try SetPlay NoBoard"), key_with(""));
}

}  // namespace
}  // namespace dawson::test
