// Input that once crashed or hung the program, or that it misread: most of it found by fuzzing.

#include <gtest/gtest.h>

#include "support/run.hpp"

namespace dawson::test {
namespace {

struct OddInput {
    const char* script;
    const char* input;
    int status;
    const char* shows;  ///< A part of the output or of the messages.
};

// clang-format off
constexpr OddInput odd_inputs[] = {
    {"dawson solve --json", "Pieces White Kb8 Black Kb6 Rc5 Condition RoleExchange Stipulation #2", 0, R"("form":"role-exchange")"},
    {"dawson convert", "8/8/8/8/8/2K5/R7/1k6 w - - bm Rh2 0 1", 2, "1:35: error: expected a move, not '0'"},
    {"dawson convert", "[FEN \"8/8/8/8/8/2K5/R7/1k6 w\"]\n1. Twin *", 2, "2:4: error: expected a move, not 'Twin'"},
    {"dawson convert | dawson solve --keys", "algebraic: {white: [Kb3, Ra2], black: [Kb1]}\nstipulation: '+1'\nsolution: 1.Rh!", 0, "Ra2-b2"},
    {"dawson convert --to epd", "Pieces White Kb3 Ra2 Black Kb1 Stipulation #1 Intended \"0", 2, "1:56: error: expected a move"},
    {"dawson convert | dawson convert", "Pieces White Kc7 Qg4 Qg4 Sc7 Condition NonVanishing Stipulation #1", 0, "White Qg4 Kc7\n"},
    {"dawson convert --to olv", "8/8/8/8/8/8/8/8 w - -", 2, "cannot hold an empty board"},
    {"dawson convert", "8/8/8/8/8/8/8/8 w - -", 2, "the problem is empty"},
    {"dawson convert", "8/8/8/8/8/2K5/R7/1k6 w - - c0 \"Author:  X\";", 0, "Author X\n"},
    {"dawson convert", "Pieces White Ka1 Condition BGL 9 Zwilling", 2, "expected numbers or squares, not 'Zwilling'"},
    {"dawson solve", "Pieces White Kb1 White AliceA Se6 Black Ka3 Stipulation #1 Condition SAT", 2, "check cannot be decided"},
    {"dawson solve", "Pieces White Kc2 Qa8 Black Ka1 Stipulation h#1 Condition StrictSAT Circe Symmetry RexInclusive", 2, "check cannot be decided"},
    {"dawson convert", "Pieces White Ka1 Reserve Black", 2, "a reserve needs at least one man"},
    {"yes | dawson solve --html", "", 2, "the limit is 64 MiB"},
    {"yes | dawson merge -", "", 2, "is no part of Dawson's"},
};
// clang-format on

TEST(OddInput, GetsAnAnswerOrAMessage) {
    for (const OddInput& odd : odd_inputs) {
        const Ran ran = run_shell(std::string("ulimit -t 60; ") + odd.script, odd.input);
        EXPECT_EQ(ran.status, odd.status) << odd.script << '\n' << odd.input << '\n' << ran.err;
        EXPECT_NE((ran.out + ran.err).find(odd.shows), std::string::npos) << odd.input << '\n'
                                                                          << ran.out << ran.err;
    }
}

}  // namespace
}  // namespace dawson::test
