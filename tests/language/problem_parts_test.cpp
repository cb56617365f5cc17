#include "language/reader/problem_parts.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "formats/problem_reader.hpp"
#include "language/writer/problem_writer.hpp"
#include "support/problems.hpp"

namespace dawson {
namespace {

Problem assembled(const std::vector<ProblemPart>& parts) {
    std::vector<InputError> warnings;
    return problem_from_parts(parts, {.needs_stipulation = false}, warnings);
}

TEST(ProblemParts, GiveWhatTheirCommandsGive) {
    const Problem problem = assembled({{Command::pieces, "white Royal XNj10"},
                                       {Command::author, "EndProblem, and more"},
                                       {Command::stipulation, "h‡2"},
                                       {Command::condition, "Circe Mirror Torus"},
                                       {Command::option, "Defence 2"},
                                       {Command::zero_position, "Move j10 a1"},
                                       {Command::twin, "Continued Stipulation =2"},
                                       {Command::define, "XN mNcB"},
                                       {Command::board, "10x10"}});
    EXPECT_EQ(
        input_text(problem),
        input_text(test::problem_of(
            "Author EndProblem, and more\nBoard 10x10 Define XN mNcB Pieces White Royal XNj10 "
            "Stipulation h#2 Condition Circe Mirror Torus Option Defence 2 "
            "ZeroPosition Move j10 a1 Twin Continued Stipulation =2")));
}

TEST(ProblemParts, AreUsedWholeAndKeepTheirPlaces) {
    struct Case {
        Command command;
        const char* text;
        const char* message;
        int offset;
    };
    const Case cases[] = {
        {Command::stipulation, "#2 EndProblem", "unknown word 'EndProblem'", 3},
        {Command::condition, "Circe\nPieces White Qa1", "unknown condition 'Pieces'", 6},
        {Command::condition, "Cirse", "unknown condition 'Cirse'; did you mean 'Circe'?", 0},
        {Command::pieces, "White Ka9", "'a9' in 'Ka9' is not a square of the board 8x8", 7},
        {Command::board, "", "expected a size such as '10x8' or a shape after 'Board'", 0},
    };
    for (const Case& one : cases) {
        try {
            assembled({{one.command, one.text, {7, 20}}});
            ADD_FAILURE() << "accepted " << one.text;
        } catch (const InputError& error) {
            EXPECT_STREQ(error.what(), one.message);
            EXPECT_EQ(error.place().line, 7);
            EXPECT_EQ(error.place().column, 20 + one.offset) << one.text;
        }
    }
}

TEST(ReadOptions, AddToEveryProblemInAnyLanguage) {
    const ReadOptions options{
        .stipulation = "#1", .conditions = {"PromOnly Q", "Hole i9"}, .board = "9x9 Torus"};
    EXPECT_EQ(input_text(read_problem("Steine weiss Di1 Bedingung Circe", options).base()),
              input_text(test::setting_of("Board 9x9 Torus Pieces White Qi1 Stipulation #1 "
                                          "Condition Circe PromOnly Q Hole i9")));
    EXPECT_EQ(read_problem("Board 10x10 Pieces White Ka1", options).base().diagram.board,
              Board({10, 10}, Shape::torus));
    EXPECT_EQ(read_problem("Pieces White Ka1", {.stipulation = "#1", .conditions = {"Torus"}})
                  .base()
                  .diagram.board.shape(),
              Shape::torus);
}

TEST(ReadOptions, AreValidatedAsFarAsNoProblemMatters) {
    EXPECT_NO_THROW(validate({.conditions = {"Hole j10"}, .board = "Klein", .encoding = "latin2"}));
    EXPECT_THROW(validate({.conditions = {"Circe Option Duplex"}}), InputError);
    EXPECT_THROW(validate({.board = "7x8 Sphere"}), InputError);
    EXPECT_THROW(validate({.encoding = "klingon"}), InputError);
}

}  // namespace
}  // namespace dawson
