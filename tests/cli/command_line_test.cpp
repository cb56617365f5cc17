#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "support/paths.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string mate_in_one = "Pieces White Kb3 Rh2 Black Kb1 Stipulation #1 Option NoBoard\n";
const std::string its_solution = "\n   1.Rh2-h1 # !\n\n\nsolution finished.\n\n\n";

bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST(SavedFiles, GiveTheCleanResult) {
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("tests/data/accept"))) {
        const Ran ran = run_dawson("solve", file_text(file.path()));
        EXPECT_EQ(ran.status, 0) << file.path();
        EXPECT_EQ(ran.err, "") << file.path();
        EXPECT_TRUE(mentions(ran.out, "\n   1.f5-f6 !\n")) << file.path();
        EXPECT_EQ(ran.out.find(" !\n"), ran.out.rfind(" !\n")) << file.path();
        ++count;
    }
    EXPECT_EQ(count, 39);
}

TEST(SavedFiles, AreRefusedWithLineAndCause) {
    std::istringstream causes(file_text(source_path("tests/data/refuse/causes.tsv")));
    int count = 0;
    for (std::string name, line, word; std::getline(causes, name, '\t'); ++count) {
        std::getline(causes, line, '\t');
        std::getline(causes, word);
        const Ran ran = run_shell("cd \"$SOURCE/tests/data/refuse\" && dawson solve " + name);
        const std::string message = ran.err.substr(0, ran.err.find('\n'));
        EXPECT_EQ(ran.status, 2) << name;
        EXPECT_EQ(ran.out, "") << name;
        EXPECT_TRUE(
            message.starts_with(line == "0" ? name + ':' : fmt::format("{}:{}:", name, line)))
            << message;
        EXPECT_TRUE(mentions(message, " error: ") && mentions(message, word)) << message;
    }
    EXPECT_EQ(count, 32);
}

TEST(CommandLine, GoesOnAfterABadProblemOrFile) {
    const Ran ran = run_dawson("solve nowhere.inp -", "Oops NextProblem " + mate_in_one);
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, its_solution);
    EXPECT_TRUE(ran.err.starts_with("nowhere.inp: error: cannot read the file: No such file"));
    EXPECT_TRUE(mentions(ran.err, "<stdin>:1:1: error: unknown command 'Oops'"));
}

TEST(CommandLine, RefusesBadUsage) {
    const std::pair<const char*, const char*> cases[] = {
        {"slove", "did you mean 'solve'?"},        {"solve --bogus", "'--bogus'"},
        {"solve --threads 0", "from 1 to"},        {"solve --hash 4X", "a size such as"},
        {"solve --max-time -1", "seconds"},        {"perft", "DEPTH"},
        {"convert --to pdf", "expected 'popeye'"}, {"-maxmem", "needs a value"},
        {"-bogus", "has no option '-bogus'"},      {"explain Cirse", "did you mean 'Circe'?"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Ran ran = run_dawson(arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_EQ(ran.out, "") << arguments;
        EXPECT_TRUE(mentions(ran.err, cause)) << ran.err;
    }
}

TEST(CommandLine, CountsAndListsMovesWithoutAStipulation) {
    EXPECT_TRUE(run_dawson("perft 3", "InitialGameArray").out.ends_with("\n8902\n"));
    EXPECT_EQ(run_dawson("moves", "Board 2x1 Pieces White Ra1").out, "Ra1-b1\n");
    EXPECT_TRUE(mentions(run_dawson("moves --paths", "Board VerticalCylinder Pieces White Qe2").out,
                         "Qe2-g8 by d3 c4 b5 a6 h7\n"));
}

TEST(CommandLine, AppliesTheReadingFlagsInEveryCommandThatReadsProblems) {
    const std::string men = "Pieces White Kb3 Rh2 Black Kb1 Sa7 Stipulation #2\n";
    const std::string flags = " --board VerticalCylinder --condition Circe --condition Madrasi";
    for (const std::string command : {"solve", "check --json", "moves", "perft 2", "diagram",
                                      "convert", "compose twins --count 1"}) {
        const Ran flagged =
            run_dawson(command + flags + " --encoding KOI8-R", "Author \xF4\xD5\xD2\n" + men);
        const Ran spelt_out = run_dawson(
            command, "Author Тур\nBoard VerticalCylinder Condition Circe Madrasi " + men);
        EXPECT_EQ(flagged.out, spelt_out.out) << command;
        EXPECT_EQ(flagged.status, spelt_out.status) << command << flagged.err;
        EXPECT_NE(flagged.status, 2) << command << flagged.err;
    }
}

TEST(CommandLine, RefusesABadReadingFlagBeforeItWritesAnything) {
    for (const std::string flag : {"--board 0x8", "--condition Cirse", "--encoding none"}) {
        for (const char* command :
             {"solve", "solve --html", "check --checkpoint saved", "convert"}) {
            const Ran ran = run_shell(fmt::format("dawson {} {}; echo $?; ls", command, flag),
                                      fmt::format("{0}Next {0}", mate_in_one));
            EXPECT_EQ(ran.out, "2\n") << command << ' ' << flag;
            EXPECT_EQ(ran.err.find("error"), ran.err.rfind("error")) << ran.err;
        }
    }
}

TEST(CommandLine, ConvertsAndListsInAPipeline) {
    EXPECT_EQ(run_shell("dawson convert --to epd | dawson convert --to olv | dawson convert | "
                        "dawson solve --keys",
                        mate_in_one)
                  .out,
              run_dawson("solve --keys", mate_in_one).out);
    EXPECT_TRUE(mentions(run_dawson("convert --to json", "Author \"A\\\n" + mate_in_one).out,
                         R"("authors":["\"A\\"])"));
    EXPECT_TRUE(mentions(run_dawson("list pieces").out, "\nG   grasshopper: "));
    EXPECT_TRUE(run_dawson("--version").out.starts_with("dawson "));
}

std::string as_mdoc(std::string word) { return word.replace(0, 1, "Fl "); }

/// The subcommand's own page if it has one, or else the program's.
std::string manual_page_of(const std::string& command) {
    std::string name;
    std::istringstream(command.substr(6)) >> name;
    const std::string own = source_path(fmt::format("man/dawson-{}.1", name));
    return file_text(std::filesystem::exists(own) ? own : source_path("man/dawson.1"));
}

TEST(CommandLine, HasEverySubcommandAndOptionInItsManualPageAndItsCompletions) {
    const std::vector<std::string> commands = every_command();
    EXPECT_GE(commands.size(), 18U);
    // The program's own page describes these once for all subcommands.
    const std::set<std::string> shared_flags{"--help",  "--stipulation", "--threads", "--reference",
                                             "--stats", "--max-time",    "--hash",    "--condition",
                                             "--board", "--encoding"};
    for (const std::string& flag : shared_flags) {
        EXPECT_TRUE(mentions(manual_page_of("dawson"), as_mdoc(flag))) << flag;
    }
    for (const std::string& command : commands) {
        const std::string page = manual_page_of(command);
        const std::size_t last_blank = command.rfind(' ');
        if (last_blank != std::string::npos) {
            const std::string name = command.substr(last_blank + 1);
            EXPECT_TRUE(mentions(page, "Cm " + name)) << command;
            EXPECT_EQ(run_dawson("--complete" + command.substr(6)).out, name + '\n');
        }
        const std::string offered =
            run_dawson(fmt::format("--complete{} -", command.substr(6))).out;
        std::istringstream flags(
            run_shell(command + R"( --help | sed -n 's/^  \(-.,\)*\(--[a-z-]*\).*/\2/p')").out);
        EXPECT_NE(flags.str(), "") << command;
        for (std::string flag; flags >> flag;) {
            EXPECT_TRUE(mentions(offered, flag + '\n')) << command << ' ' << flag;
            EXPECT_TRUE(shared_flags.contains(flag) || mentions(page, as_mdoc(flag)))
                << command << ' ' << flag;
        }
    }
}

TEST(CommandLine, EndsQuietlyOnAClosedPipe) {
    for (const std::string trap : {"", "trap '' PIPE; "}) {
        const Ran ran =
            run_shell(trap + "yes 'InitialGameArray Next' 2>/dev/null | dawson moves | head -1");
        EXPECT_EQ(ran.err, "");
        EXPECT_NE(ran.out, "");
    }
}

TEST(PopeyeMode, HasOneBannerLineAndATimedFooter) {
    const Ran ran = run_shell("cat >in.txt; dawson -maxmem 64M -maxtime 9 in.txt", mate_in_one);
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(ran.out.starts_with("Dawson v"));
    EXPECT_TRUE(mentions(ran.out, " (64 MB)\n\n   1.Rh2-h1 # !\n\n\nsolution finished. Time = "));
    EXPECT_TRUE(ran.out.ends_with(" s\n\n\n"));
    EXPECT_EQ(run_dawson("-regression -maxmem 0", mate_in_one + "End Begin Oops").out,
              its_solution);
}

TEST(PopeyeMode, PrintsAsItGoesAndEndsOnSigterm) {
    const Ran ran = run_shell(R"(
        cat >in.txt; mkfifo out
        dawson -regression in.txt >out & exec 3<out
        sed '/finished/q' <&3
        kill $!; wait $!; echo $?)",
                              mate_in_one + "Next InitialGameArray Stipulation s#30");
    EXPECT_TRUE(ran.out.ends_with("solution finished.\n143\n")) << ran.out;
}

TEST(PopeyeMode, WritesAProtocolOnlyUnderTheWorkingDirectory) {
    const std::string input = "Protocol log.txt\n" + mate_in_one;
    EXPECT_EQ(run_shell("dawson -regression >/dev/null; cat log.txt", input).out, its_solution);
    EXPECT_TRUE(run_shell("echo old >log.txt; dawson >/dev/null; cat log.txt", input)
                    .out.starts_with("old\nDawson v"));
    EXPECT_EQ(run_shell("dawson solve >/dev/null; ls", input).out, "");
    for (const std::string name : {"../log", "up/log", "dangling", ".profile"}) {
        const Ran ran = run_shell(
            "mkdir in; cd in; ln -s .. up; ln -s ../log dangling\n"
            "dawson -regression; echo $?; ls -A . ..",
            fmt::format("Protocol {}\n{}", name, mate_in_one));
        EXPECT_EQ(ran.out, "2\n.:\ndangling\nup\n\n..:\nin\n") << name;
        EXPECT_TRUE(mentions(ran.err, "cannot write the protocol")) << name;
    }
}

}  // namespace
}  // namespace dawson::test
