#include <gtest/gtest.h>

#include "support/run.hpp"

namespace dawson {
namespace {

struct PuzzleCall {
    std::string arguments;
    int status;
    std::string ending;  // Of standard output or, for bad input, a part of the message.
};

TEST(PuzzleCommands, EndWithTheAnswerAndSayWhatIsProven) {
    const std::vector<PuzzleCall> calls{
        {"place --piece Q --dominating", 0, "5 dominating Q on 8x8, proven best\n5\n"},
        {"place --piece Q --independent --count", 0, "ways: 92, proven to be all\n92\n"},
        {"place --piece q --board 4x4 --independent --all --no-diagram", 0,
         "b1 d2 a3 c4\nc1 a2 d3 b4\n4 independent Q on 4x4, proven best\nways: 2, proven to be "
         "all\n4\n"},
        {"place --piece Q --board VerticalCylinder --independent --men 8", 0,
         "proven impossible\n0\n"},
        {"place --piece Q --dominating --men 64 --count", 0, "\n1\n"},
        {"place --piece Q --dominating --men 65", 0, "proven impossible\n0\n"},
        {"place --piece K --board 1x1 --dominating", 0, "proven best\n1\n"},
        {"place --define 'XX W' --piece XX --independent", 0, "proven best\n32\n"},
        {"place --piece G --board 5x5 --independent", 0, "proven best\n10\n"},
        {"place --piece R --board 8x8x8 --dominating --men 31 --max-time 0.05", 3,
         "not ruled out\n0\n"},
        {"place --piece S --board 100x100 --independent --count --max-time 0.001", 3,
         "so far; the search was stopped\n0\n"},
        {"tour --piece UU --board 64x64 --max-time 0.001", 3, "none is ruled out\n"},
        {"tour --piece S --board 4x4", 0, "no tour of S on 4x4: proven impossible\n"},
        {"tour --piece P --board 1x3", 0, "tour of P on 1x3, 3 squares:\na1 a2 a3\n"},
        {"place --piece Q", 2, "--independent"},
        {"place --independent", 2, "--piece"},
        {"place --piece Q --independent --all --count", 2, "not both"},
        {"place --piece XX --independent", 2, "'XX'"},
        {"tour --piece S --board Torsu", 2, "'Torus'"},
        {"tour --piece S --board '8x8 Condition Circe'", 2, "--board"},
        {"tour --piece XX --define 'XX W Condition Circe'", 2, "--define"},
        {"tour --piece P --board CubeSurface", 2, "CubeSurface"},
    };
    for (const PuzzleCall& call : calls) {
        const test::Ran ran = test::run_dawson(call.arguments);
        EXPECT_EQ(ran.status, call.status) << call.arguments;
        EXPECT_TRUE(call.status == 2 ? ran.err.find(call.ending) != std::string::npos
                                     : ran.out.ends_with(call.ending))
            << call.arguments << '\n'
            << ran.out << ran.err;
    }
}

}  // namespace
}  // namespace dawson
