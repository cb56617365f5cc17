// A full disk and too little memory: a message and a failing status, or else the whole answer.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <stdexcept>

#include "support/run.hpp"

namespace dawson::test {
namespace {

constexpr const char* with_examples = "cp \"$SOURCE\"/docs/examples/* .\n";

/// Each way in which the program writes.
constexpr const char* writing_commands[] = {
    "--help",
    "--version",
    "--complete s",
    "-regression entries.inp",
    "solve entries.inp",
    "solve --keys entries.inp",
    "solve --json entries.inp",
    "solve --html entries.inp",
    "solve --shard 1/2 long.inp",
    "solve --checkpoint work long.inp",
    "check --themes entries.inp",
    "compose new -s '#1' --white KR --black K --board 4x4 --exhaustive",
    "compose new -s '#1' --white KQ --black K --candidates 1",
    "compose repair cooked.inp",
    "compose economy -s '#1' - <<END\nPieces White Kb3 Qh2 Pa5 Black Kb1 Intended 3\nEND",
    "compose twins --count 1 -s '#2' morphy.fen",
    "merge part",
    "perft 2 morphy.fen",
    "moves morphy.fen",
    "moves --json morphy.fen",
    "diagram entries.inp",
    "diagram --format svg --key entries.inp",
    "diagram --format latex entries.inp",
    "solve --notation short entries.inp",
    "solve --pgn -s '#2' morphy.fen",
    "column entries.inp",
    "why Ra5 -s '#2' morphy.fen",
    "find morphy.fen entries.inp",
    "place --piece Q --independent",
    "place --piece G --board 4x4 --dominating",
    "tour --piece S",
    "convert --to olv entries.inp",
    "convert entries.olv",
    "list pieces",
    "explain G",
};

Ran run_after(const std::string& step, const std::string& command) {
    return run_shell(
        fmt::format("{}dawson solve --shard 1/1 long.inp >part; dawson convert --to olv "
                    "entries.inp >entries.olv\n{}\ndawson {}",
                    with_examples, step, command));
}

TEST(FullDisk, FailsEveryCommandWithAMessage) {
    if (!std::filesystem::exists("/dev/full")) GTEST_SKIP();
    std::vector<std::string> commands(std::begin(writing_commands), std::end(writing_commands));
    commands.emplace_back("bench");
    for (const std::string& command : commands) {
        const Ran ran = run_after("exec >/dev/full", command);
        EXPECT_EQ(ran.status, 2) << command;
        EXPECT_NE(ran.err.find("cannot write the output: No space left"), std::string::npos)
            << command << ran.err;
    }
}

TEST(FullDisk, FailsAnOutputThatIsCutOffHalfway) {
    for (const char* command :
         {"solve entries.inp >out", "list pieces >out", "-regression logged.inp >/dev/null"}) {
        const Ran ran = run_after(
            "{ echo Protocol log; tail -n +2 entries.inp; } >logged.inp; ulimit -f 1", command);
        EXPECT_EQ(ran.status, 2) << command;
        EXPECT_NE(ran.err.find("File too large"), std::string::npos) << command << ran.err;
    }
}

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool has_sanitizer = true;
#else
constexpr bool has_sanitizer = false;
#endif

/// The least number of megabytes of address space in which the system loads the program.
int least_memory() {
    for (int megabytes = 8; megabytes <= 128; ++megabytes) {
        if (run_shell(fmt::format("ulimit -v {}; dawson --version", 1024 * megabytes)).status == 0)
            return megabytes;
    }
    throw std::runtime_error("the program does not start in 128 MB");
}

std::string memory_limit(int megabytes) { return fmt::format("ulimit -v {}", 1024 * megabytes); }

TEST(LittleMemory, GivesTheWholeAnswerOrSaysWhyNot) {
    if (has_sanitizer) GTEST_SKIP() << "a sanitizer reserves more";
    const int least = least_memory();
    const int enough = least + 80;
    for (const std::string command : writing_commands) {
        const Ran whole = run_after("", command);
        for (const int megabytes : {least, least + 3, least + 10, least + 25, enough}) {
            const Ran ran = run_after(memory_limit(megabytes), command);
            const bool is_whole = ran.status == whole.status && ran.out == whole.out;
            const bool says_why =
                ran.status == 3 && ran.err.find("out of memory") != std::string::npos;
            EXPECT_TRUE(is_whole || (says_why && megabytes < enough))
                << command << " in " << megabytes << " MB: " << ran.status << ran.err;
        }
    }
}

TEST(LittleMemory, GoesOnWithASmallerTableAndFewerThreads) {
    if (has_sanitizer) GTEST_SKIP() << "a sanitizer reserves more";
    const int enough = least_memory() + 80;
    const std::string search =
        "solve --keys \"$SOURCE/problems/games/first-check.inp\" entries.inp ";
    const std::string keys = run_after("", search).out;
    for (const char* flags : {"", "--hash 8G", "--threads 64"}) {
        const Ran ran = run_after(memory_limit(enough), search + flags);
        EXPECT_EQ(ran.status, 0) << flags << ran.err;
        EXPECT_EQ(ran.out, keys) << flags;
    }
}

}  // namespace
}  // namespace dawson::test
