#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "support/paths.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

constexpr const char* long_run_collection = R"(BeginProblem
Pieces White Kc6 Rh1 Black Ka8 Pg7 Stipulation #3 Option Variation Try SetPlay
Twin Stipulation h#2.5
Twin Stipulation ser-h#5
NextProblem
Pieces White Kc6 Rh1 Black Ka8 Stipulation #2 Condition Cirse
NextProblem
Pieces White Kc6 Rh1 Black Ka8 Stipulation #2 Condition Circe
EndProblem
)";

/// Runs the script with the collection in `in`.
Ran with_collection(const std::string& script) {
    return run_shell("cat > in\n" + script, long_run_collection);
}

void expect_same_run(const Ran& split, const Ran& whole) {
    EXPECT_EQ(split.out, whole.out);
    EXPECT_EQ(split.err, whole.err);
    EXPECT_EQ(split.status, whole.status);
}

/// Runs `command` plainly, in shards, and twice with a checkpoint, on the problems in `input`.
void expect_same_when_split(const std::string& command, const std::string& input) {
    SCOPED_TRACE(command + " on " + input);
    const auto run = [&](const std::string& script) {
        return run_shell("cat > in\nrun() { dawson " + command + " \"$@\" in; }\n" + script, input);
    };
    const Ran whole = run("run");
    ASSERT_NE(whole.out, "") << whole.err;
    expect_same_run(run("for i in 1 2 3; do run --shard $i/3 > p$i 2> log || exit 9; done\n"
                        "rm in; dawson merge p?"),
                    whole);
    expect_same_run(run("run --checkpoint saved > log 2>&1; run --checkpoint saved"), whole);
}

TEST(SplitRuns, KeepEveryFlagThatShapesTheOutput) {
    for (const char* command : {"solve --keys", "solve --json", "solve --html", "check --themes",
                                "check --all --strict", "check --solutions 2 --json"}) {
        expect_same_when_split(command, "Pieces White Kc6 Rh1 Black Ka8 Stipulation #2");
    }
    expect_same_when_split("solve -s '#2' --board Torus --condition Circe --condition Madrasi",
                           "k7/8/2K5/8/8/8/8/7R w");
    expect_same_when_split("solve --encoding KOI8-R",
                           "Author \xF4\xD5\xD2\nPieces White Kc6 Rh1 Black Ka8 Stipulation #2");
}

TEST(SplitRuns, KeepTheCountsOfLines) {
    const std::string helpmate = "Pieces White Kc3 Rh8 Black Ka2 Stipulation h#2";
    expect_same_when_split("solve --count", helpmate);
    const Ran saved =
        run_shell("dawson solve --count --checkpoint f > log; grep -c ^value f", helpmate);
    EXPECT_EQ(saved.out, "3\n") << "one for each move of the king";
}

TEST(SplitRuns, KeepTheResultsOfVariedSettingsApart) {
    const std::string needs_its_board = file_text(source_path("problems/classics/mach.inp"));
    ASSERT_NE(run_dawson("check --themes", needs_its_board).out.find("needs-board"),
              std::string::npos);
    expect_same_when_split("check --themes", needs_its_board);
    expect_same_when_split("check --themes", file_text(source_path("docs/examples/entries.inp")));
}

TEST(SplitRuns, CoverDiceAndUnlimitedWins) {
    expect_same_when_split("solve",
                           "Pieces White Kg6 Ra1 Black Kh8 Sb8 Condition Dice Stipulation win 3");
    for (const char* command : {"solve", "check"}) {
        expect_same_when_split(
            command, "Board 4x4 Pieces White Ra1 Black Bd3 Pb4 Condition Giveaway Stipulation win");
    }
}

TEST(SplitRuns, MergeAVerdictThatIsUnknownWithoutAStop) {
    const char* narrowed = "Pieces White Kc4 Rh1 Black Ka8 Stip #3 Option MaxFlightsquares 1";
    ASSERT_EQ(run_dawson("check", narrowed).status, 3);
    expect_same_when_split("check", narrowed);
}

TEST(Checkpoint, BelongsToTheFlagsOfItsRun) {
    const std::string start = "dawson check --strict --all --checkpoint saved in > log 2>&1\n";
    const auto is_refused = [&](const std::string& flags) {
        return with_collection(start + "dawson check --checkpoint saved in " + flags)
                   .err.find("belongs to another") != std::string::npos;
    };
    EXPECT_FALSE(is_refused("--all --strict --solutions 1 --threads 1 --hash 2M --max-time 99"));
    EXPECT_TRUE(is_refused("--all"));
    EXPECT_TRUE(is_refused("--all --strict --themes"));
    EXPECT_TRUE(is_refused("--all --strict --condition Madrasi"));
}

TEST(Checkpoint, GivesThePlainOutputAfterAKill) {
    // A full pipe keeps the first run from ending before it is killed.
    const char* problem = "Pieces White Kc6 Rh1 Black Ka8 Pg7 Stipulation #4";
    const Ran resumed = run_shell(R"(
        cat > in; mkfifo full; exec 3<>full; dd if=/dev/zero of=full bs=4096 oflag=nonblock 2> log
        dawson solve --keys --checkpoint saved --checkpoint-every 0.01 in >&3 2> log &
        timeout 60 sh -c 'until grep -qs ^unit saved; do sleep 0.02; done' || echo nothing saved
        kill -KILL $!; wait $! 2> log; dawson solve --keys --checkpoint saved in)",
                                  problem);
    expect_same_run(resumed, run_dawson("solve --keys", problem));
}

TEST(Shards, MergeToTheOutputAndStatusOfTheWhole) {
    for (const std::string command : {"solve", "check --all --json"}) {
        const Ran whole = with_collection("dawson " + command + " in");
        ASSERT_EQ(whole.status, 2);
        for (const std::string count : {"1", "2", "7"}) {
            const Ran merged =
                with_collection(fmt::format("for i in $(seq {0}); do dawson {1} --shard $i/{0} in "
                                            "> part$i 2> log || exit 9; done\n"
                                            "rm in; dawson merge part*",
                                            count, command));
            EXPECT_EQ(merged.out, whole.out);
            EXPECT_EQ(merged.err, whole.err);
            EXPECT_EQ(merged.status, whole.status);
        }
    }
}

TEST(Shards, MergeRefusesPartsThatDoNotMakeAWhole) {
    const std::string parts = "for i in 1 2; do dawson solve --shard $i/2 in > p$i 2> log; done\n";
    const std::pair<const char*, const char*> cases[] = {
        {"dawson merge p2", "shard 1/2 is missing"},
        {"dawson merge p1 p2 p1", "are both shard 1"},
        {"head -c 900 p2 > cut; dawson merge p1 cut", "'cut' is damaged or cut off"},
        {"dawson solve --keys --shard 2/2 in > p2 2> log; dawson merge p1 p2", "different inputs"},
        {"dawson merge p1 in", "'in' is no part"},
        {"dawson solve --shard 3/2 in", "I from 1 to N"},
    };
    for (const auto& [script, cause] : cases) {
        const Ran ran = with_collection(parts + script);
        EXPECT_EQ(ran.status, 2) << script;
        EXPECT_EQ(ran.out, "") << script;
        EXPECT_NE(ran.err.find(cause), std::string::npos) << ran.err;
    }
}

TEST(Checkpoint, GivesTheSameOutputAgain) {
    const Ran resumed = with_collection(
        "dawson solve --checkpoint saved in > first 2>&1; grep -q '^unit' saved || exit 9\n"
        "dawson solve --checkpoint saved in");
    EXPECT_EQ(resumed.out, with_collection("dawson solve in").out);
}

TEST(Checkpoint, IsLeftUntouchedIfItIsRefusedOrTheDiskIsFull) {
    const std::pair<const char*, const char*> cases[] = {
        {"sed 's/^shard 1 1/shard 1 2/' saved > bad; mv bad saved", "is damaged"},
        {"echo >> in", "belongs to another input"},
        {"cp in saved", "is no checkpoint"},
        {"limit='ulimit -f 1'", "cannot write the checkpoint"},
    };
    for (const auto& [change, cause] : cases) {
        const Ran ran = with_collection(
            "dawson solve --checkpoint saved in > first 2>&1\n" + std::string(change) +
            "\ncp saved before; (${limit:-true}; dawson solve --checkpoint saved in); status=$?\n"
            "cmp saved before && exit $status");
        EXPECT_EQ(ran.status, 2) << change;
        EXPECT_EQ(ran.out, "") << change;
        EXPECT_NE(ran.err.find(cause), std::string::npos) << ran.err;
    }
}

TEST(Shards, TheManualsRecipeForGnuParallelWorks) {
    const Ran ran = with_collection(
        "mv in long.inp; export HOME=$PWD\n"
        "sed -n '/^With GNU parallel:/,/^[A-Z]/s/^    //p' \"$SOURCE/docs/long-runs.md\" > recipe\n"
        "grep -q '^parallel ' recipe && sh recipe");
    ASSERT_NE(ran.out, "") << ran.err;
    EXPECT_EQ(ran.out, with_collection("dawson solve in").out);
    EXPECT_EQ(ran.status, 2);
}

/// Runs the script with a matrix in `in`, and the exhaustive search as the function `enumerate`.
Ran with_enumeration(const std::string& flags, const std::string& script) {
    return run_shell("cat > in\nenumerate() { dawson compose new --exhaustive " + flags +
                         " \"$@\"; }\n" + script,
                     "Pieces Black Ka8 Pa7 Stipulation #2\n");
}

TEST(Enumeration, MergesAndResumesToTheWhole) {
    const std::pair<const char*, int> cases[] = {
        {"-s '#2' --board 4x4 --white KR --black K", 0},
        {"-s '#5' --board 4x4 --white KR --black K --count 3 --json", 0},
        {"-s 'h#2' --board 4x4 --white KR --black K --solutions 2 --condition Madrasi", 0},
        {"--matrix in --white KR --men 4 --black K --theme zugzwang", 0},
        {"-s '#1' --board 4x4 --white KS --black K", 1},
    };
    for (const auto& [flags, status] : cases) {
        SCOPED_TRACE(flags);
        const Ran whole = with_enumeration(flags, "enumerate");
        ASSERT_EQ(whole.status, status) << whole.err;
        for (const char* script :
             {"enumerate --shard 1/1 > p 2> log && dawson merge p",
              "for i in $(seq 7); do enumerate --shard $i/7 > p$i 2> log || exit 9; done\n"
              "rm in; dawson merge p?",
              "enumerate --checkpoint saved > log 2>&1; grep -q ^census saved || exit 9\n"
              "enumerate --checkpoint saved --threads 1"}) {
            expect_same_run(with_enumeration(flags, script), whole);
        }
    }
}

TEST(Enumeration, ShardsShareTheUnitsOut) {
    const Ran ran =
        with_enumeration("-s '#1' --board 4x4 --white KR --black K",
                         "enumerate --shard 1/1 | grep ^census | sort > all\n"
                         "for i in 1 2; do enumerate --shard $i/2 | grep ^census > p$i || exit "
                         "9; done; sort p? | cmp - all");
    EXPECT_EQ(ran.status, 0) << ran.out;
}

TEST(Enumeration, ResumesTheSearchForTheLongest) {
    const std::string flags = "-s 'h#1' --board 3x3 --white KR --black K --longest";
    const Ran whole = with_enumeration(flags, "enumerate");
    ASSERT_EQ(whole.status, 0) << whole.err;
    expect_same_run(with_enumeration(flags,
                                     "enumerate --checkpoint saved > log 2>&1\n"
                                     "grep -q '^census 2' saved && enumerate --checkpoint saved"),
                    whole);
}

TEST(Enumeration, RefusesWhatItCannotSplitOrResume) {
    const std::pair<const char*, const char*> cases[] = {
        {"dawson compose new -s '#2' --checkpoint saved", "need --exhaustive"},
        {"enumerate --longest --shard 1/2", "--longest takes no --shard"},
        {"enumerate --checkpoint saved > log; enumerate --checkpoint saved --condition Circe",
         "belongs to another"},
        {"enumerate --shard 1/2 > p1; enumerate --white KQ --shard 2/2 > p2; dawson merge p?",
         "different inputs"},
    };
    for (const auto& [script, cause] : cases) {
        const Ran ran = with_enumeration("-s '#1' --board 4x4 --white KR --black K", script);
        EXPECT_EQ(ran.status, 2) << script;
        EXPECT_EQ(ran.out, "") << script;
        EXPECT_NE(ran.err.find(cause), std::string::npos) << ran.err;
    }
}

/// Runs the script among the files that the first release wrote. They must never be written anew,
/// since every later version has to open them.
Ran with_old_files(const std::string& script) {
    return run_shell("cp \"$SOURCE\"/tests/cli/work_files_v1/* .\n" + script);
}

TEST(FirstVersionFiles, AreSearchedAgainWithANote) {
    const std::pair<const char*, const char*> cases[] = {
        {"solve rook.inp", "merge part-1 part-2"},
        {"solve rook.inp", "solve --checkpoint checkpoint rook.inp"},
        {"solve --keys -s '#2' rook.fen", "merge keys-part"},
        {"solve --json rook.inp", "merge json-part"},
        {"solve --html rook.inp", "merge html-part"},
        {"check --solutions 2 --strict --all --json rook.inp", "merge check-part"},
        // These hold wrong results: false solutions, and those of a torus for the flat board.
        {"solve alice.inp", "solve --checkpoint alice-checkpoint alice.inp"},
        {"check --themes torus.inp", "check --themes --checkpoint torus-checkpoint torus.inp"},
        {"compose new --exhaustive --matrix matrix.inp --white KR --black K --men 4 --count 2 "
         "--json --theme zugzwang --condition Madrasi",
         "merge matrix-part"},
        // These may hold diagrams that are now proved illegal.
        {"compose new --board 4x4 --white KR --black K -s '#2' --exhaustive",
         "merge census-part-?"},
        {"compose new --board 4x4 --white KR --black K -s '#2' --exhaustive",
         "compose new --board 4x4 --white KR --black K -s '#2' --exhaustive "
         "--checkpoint census-checkpoint"},
        {"compose new --board 3x3 --white KR --black K -s 'h#1' --longest",
         "compose new --board 3x3 --white KR --black K -s 'h#1' --longest "
         "--checkpoint longest-checkpoint"},
    };
    for (const auto& [plain, from_file] : cases) {
        const Ran whole = with_old_files(std::string("dawson ") + plain);
        const Ran ran = with_old_files(std::string("dawson ") + from_file);
        ASSERT_NE(whole.out, "") << plain << whole.err;
        EXPECT_EQ(ran.out, whole.out) << from_file;
        EXPECT_EQ(ran.status, whole.status) << from_file;
        EXPECT_NE(ran.err.find("searched again"), std::string::npos) << from_file << ran.err;
    }
}

TEST(FirstVersionFiles, AreKeptBesideTheCheckpointThatReplacesThem) {
    const Ran ran = with_old_files(
        "cp checkpoint old; dawson solve --checkpoint checkpoint rook.inp > log 2>&1\n"
        "cmp old checkpoint.rules-1; head -n 1 checkpoint\n"
        "dawson solve --checkpoint checkpoint rook.inp > log");
    EXPECT_EQ(ran.out + ran.err, "dawson-work 2 checkpoint\n");
}

}  // namespace
}  // namespace dawson::test
