// Signals and --max-time end every subcommand. A run that did not end would get the status of
// `timeout`; tests/slow/limits.sh measures how soon they end.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>

#include "support/run.hpp"

namespace dawson::test {
namespace {

constexpr const char* endless_problem = "InitialGameArray Stipulation #30\n";

/// Opens descriptor 3 on a pipe that never gets data, and 4 on one that is full and never read.
constexpr const char* with_dead_pipes =
    "cat > endless; mkfifo silent full; exec 3<>silent 4<>full\n"
    "dd if=/dev/zero of=full bs=4096 oflag=nonblock 2> log\n";

int status_of(const std::string& script) {
    return run_shell(with_dead_pipes + script, endless_problem).status;
}

/// Sends the signal once the program has started its watchdog thread.
std::string signalled(const std::string& command, const char* signal) {
    return fmt::format(
        "dawson {} & program=$!\n"
        "while [ $(ls /proc/$program/task | wc -l) = 1 ] && ! grep -q zombie "
        "/proc/$program/status\n"
        "do sleep 0.02; done; sleep 0.1\n"
        "kill -{} $program; timeout 60 tail -s 0.05 --pid=$program -f /dev/null || kill -KILL "
        "$program &\nwait $program",
        command, signal);
}

TEST(Stopping, EndsEveryLongComputation) {
    for (const std::string command :
         {"solve endless", "check endless", "perft 30 endless",
          "diagram --key --format svg endless", "compose repair endless", "compose economy endless",
          "compose twins endless", "compose new -s '#3' --men 7 --exhaustive",
          "place --piece Q --board 30x30 --independent --count"}) {
        EXPECT_EQ(status_of("timeout -s KILL 60 dawson " + command + " --max-time 0.1"), 3)
            << command;
        EXPECT_EQ(status_of(signalled(command, "TERM")), 3) << command;
    }
}

TEST(Stopping, EndsAWaitForInput) {
    for (const std::string command :
         {"solve <&3", "solve --html <&3", "check --checkpoint saved <&3", "merge - <&3",
          "compose twins <&3", "compose new --matrix - <&3", "diagram <&3", "convert <&3",
          "moves <&3", "perft 1 <&3"}) {
        EXPECT_EQ(status_of(signalled(command, "INT")), 3) << command;
    }
    EXPECT_EQ(status_of("mkfifo unopened\n" + signalled("solve unopened", "TERM")), 3);
    EXPECT_EQ(status_of("timeout -s KILL 60 dawson convert --max-time 0.1 <&3"), 3);
}

TEST(Stopping, DoesNotChargeAProblemForTheWaitBeforeIt) {
    const Ran ran = run_shell("{ sleep 2.5; cat; } | dawson solve --keys --max-time 1.5",
                              "Pieces White Kb3 Rh2 Black Kb1 Stipulation #1");
    EXPECT_EQ(ran.out, "Rh2-h1\n");
    EXPECT_EQ(ran.status, 0);
}

TEST(Stopping, EndsAWaitForTheReaderOfTheOutput) {
    for (const std::string command : {"solve endless >&4", "check nowhere 2>&4",
                                      "convert endless >&4 2>&4", "list pieces >&4"}) {
        EXPECT_EQ(status_of("timeout -s KILL 60 dawson " + command + " --max-time 0.1"), 3)
            << command;
        EXPECT_EQ(status_of(signalled(command, "TERM")), 3) << command;
    }
    EXPECT_EQ(status_of("timeout -s KILL 60 dawson -maxtime 0.1 endless >&4"), 3);
}

TEST(Stopping, SavesTheCheckpointThoughTheOutputIsBlocked) {
    const Ran ran = run_shell(
        with_dead_pipes +
            std::string(
                "timeout -s KILL 60 dawson solve --keys --checkpoint saved --max-time 1 endless "
                ">&4; echo $?; grep -q ^unit saved && echo saved"),
        "Pieces White Kc6 Rh1 Black Ka8 Pg7 Stipulation #4");
    EXPECT_EQ(ran.out, "3\nsaved\n");
    EXPECT_EQ(ran.err, "dawson: stopped, as the time is up and nothing reads the output\n");
}

TEST(Stopping, EverySubcommandTakesATimeLimitAndATableSize) {
    for (const std::string& command : every_command()) {
        const std::string help = run_shell(command + " --help").out;
        if (help.find("Subcommands:") != std::string::npos) continue;
        EXPECT_NE(help.find("--max-time"), std::string::npos) << command;
        EXPECT_NE(help.find("--hash"), std::string::npos) << command;
    }
}

}  // namespace
}  // namespace dawson::test
