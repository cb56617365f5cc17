// `check`, JSON and batches as scripts see them, and the sessions that the manual shows.

#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "support/paths.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string sound_entry =
    "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7\nStipulation #2\nNextProblem\n";
const std::string cooked_entry = "Pieces White Kc6 Rh1 Black Ka8\nStipulation #2\nNextProblem\n";
const std::string bad_entry =
    "Pieces White Kc6 Black Ka8\nStipulation #2\nCondition Cirse\nNextProblem\n";
const std::string endless_entry =
    "FEN rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nStipulation #30\nNextProblem\n";

TEST(Check, BadInputBeatsAStopWhichBeatsAFlaw) {
    EXPECT_EQ(run_dawson("check", sound_entry + sound_entry).status, 0);
    EXPECT_EQ(run_dawson("check", sound_entry + cooked_entry).status, 1);
    EXPECT_EQ(run_dawson("check --max-time 0.1", cooked_entry + endless_entry).status, 3);
    EXPECT_EQ(run_dawson("check --max-time 0.1", bad_entry + cooked_entry + endless_entry).status,
              2);
}

TEST(Check, OneBadProblemCostsOnlyItself) {
    const Ran ran = run_dawson("check | cut -f1,2", sound_entry + bad_entry + cooked_entry);
    EXPECT_EQ(ran.out, "<stdin>:1\tsound\n<stdin>:3\tcooked\n");
    EXPECT_NE(ran.err.find("<stdin>:6:11: error: unknown condition 'Cirse'"), std::string::npos)
        << ran.err;
    EXPECT_TRUE(ran.err.ends_with("2 verdicts: 1 sound, 1 cooked; 1 refused\n")) << ran.err;
}

TEST(Streams, TheOutputIsTheSameOnAnyNumberOfThreads) {
    std::string input;
    for (int round = 0; round < 200; ++round)
        input += sound_entry + (round % 7 == 0 ? bad_entry : cooked_entry);
    for (const std::string command : {"check", "solve", "solve --json", "solve --keys"}) {
        const Ran one = run_dawson(command + " --threads 1", input);
        const Ran many = run_dawson(command + " --threads 5", input);
        EXPECT_GT(one.out.size(), 2000U);
        EXPECT_EQ(one.out, many.out) << command;
        EXPECT_EQ(one.err, many.err) << command;
    }
}

TEST(Streams, AProblemThatIsPostponedIsReportedOnce) {
    const Ran ran = run_dawson("check --threads 2 --max-time 0.7 | cut -f1,2",
                               endless_entry + endless_entry + sound_entry);
    EXPECT_EQ(ran.out, "<stdin>:1\tunknown\n<stdin>:2\tunknown\n<stdin>:3\tsound\n");
    EXPECT_EQ(ran.err, "3 verdicts: 1 sound, 2 unknown\n");
}

TEST(Streams, AResultComesBeforeTheInputEnds) {
    // The input stays open until the first verdict has been read.
    const Ran ran = run_shell(
        "mkfifo back; { cat; cat back >/dev/null; } | timeout 60 dawson check | { head -n 1 | cut "
        "-f2; : >back; }",
        sound_entry);
    EXPECT_EQ(ran.out, "sound\n");
    EXPECT_EQ(ran.err, "");
}

TEST(Streams, ASignalGivesWhatIsKnown) {
    for (const std::string signal : {"INT", "TERM"}) {
        // The first verdict shows that the program is at work; its input never ends.
        const Ran ran = run_shell(
            "cat >problems; mkfifo in out; dawson check --threads 2 <in >out & exec 3>in 4<out; "
            "cat problems >&3;"
            "read -r first <&4; sleep 0.3; kill -" +
                signal + " $!; cat <&4; wait $!",
            sound_entry + endless_entry);
        EXPECT_EQ(ran.status, 3) << signal;
        EXPECT_TRUE(ran.out.starts_with("<stdin>:2\tunknown\t#30\t-\tno solution so far; partial"))
            << ran.out;
    }
}

TEST(Streams, AClosedPipeEndsTheRunQuietly) {
    const Ran ran =
        run_shell("yes \"$(cat)\" | timeout 60 dawson check | head -n 1 | cut -f2", sound_entry);
    EXPECT_EQ(ran.out + ran.err, "sound\n");
}

TEST(Json, EveryKindOfLineFitsTheSchema) {
    const std::string input = "Author \"Quoted\" \\ caf\xE9 \x01\xFF\n" + sound_entry + bad_entry +
                              "Pieces White Kc8 Ra1 Pb6 Sb5 Black Ka8 Bb8 Pa7b7\nStipulation "
                              "#2\nOption Try Set Variation\nIntended Ra5 Rb3\n"
                              "Twin Remove a8\nTwin Stipulation h#1\nTwin Condition Circe\nTwin "
                              "Stipulation #3\nNextProblem\n"
                              "Pieces White Kf7 Ph5e7 Bf6 Black Kh7 Pg5h6\nStipulation #1\nOption "
                              "EnPassant g6 Duplex\nNextProblem\n"
                              "Pieces White Kc6 Rh1 Black Ka8\nStipulation win 1\nCondition Dice\n";
    const Ran ran = run_shell(R"sh(
        name=$(printf 'a\377\t"b'); cat >"$name"
        { for command in solve 'check --all --themes' moves; do dawson $command --json "$name"; done
          dawson moves --back --json "$SOURCE/docs/examples/morphy.fen"
          dawson solve --json "$SOURCE/problems/retro/sunyer.inp"
          dawson compose repair --json --count 1 "$SOURCE/docs/examples/entries.inp"
          dawson compose twins --json --count 1 -s '#2' "$SOURCE/docs/examples/morphy.fen"; } 2>/dev/null >lines
        iconv -f UTF-8 -t UTF-8 lines | split -l 1 - line.
        jsonschema $(printf -- '-i %s ' line.*) "$SOURCE/docs/schema.json" 2>faults || cat faults
        echo '{"schema":1,"file":"","index":1,"authors":[]}' >wrong
        jsonschema -i wrong "$SOURCE/docs/schema.json" 2>/dev/null && echo the validator accepts anything
        jq -r 'select(.index == 1 and (.file | startswith("a"))) | .authors[0]' lines | uniq -c | tr -s ' '
        jq -r 'select(.file != "" and .error) | .index' lines | xargs)sh",
                              input);
    EXPECT_EQ(ran.out, " 3 \"Quoted\" \\ café \uFFFDÿ\n2 2 5 2\n");
}

}  // namespace
}  // namespace dawson::test
