#include "driver/checkpoint/work_file.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>

#include "driver/checkpoint/stored_results.hpp"
#include "support/paths.hpp"

namespace dawson::test {
namespace {

WorkFile written_and_read(const std::string& text) {
    struct TemporaryFile {
        std::string path =
            std::filesystem::temp_directory_path() / ("dawson-work-" + std::to_string(getpid()));
        ~TemporaryFile() { std::remove(path.c_str()); }
    } file;
    std::ofstream(file.path, std::ios::binary) << text;
    return read_work_file(file.path, WorkFile::Kind::part);
}

WorkFile sample_part() {
    WorkFile work{.kind = WorkFile::Kind::part, .shard = {2, 5}};
    work.spec = {"check",
                 {{"all", ""}, {"condition", "Madrasi"}, {"condition", "Circe\nend "}},
                 {{"a b", std::string("\0\xFF\n", 3)}, {"-", ""}}};
    work.results.entries = {{{1, ~0ULL}, ResultStore::Entry::works},
                            {{2, 0}, ResultStore::Entry::in_parts}};
    work.results.values = {{{3, 4}, "7/216"}};
    work.results.enumeration_units[{2, 9}] = {{1, 2, 3, 4, 5, 6}, {7, 8}};
    return work;
}

TEST(WorkFile, KeepsAllThatItHolds) {
    const WorkFile work = sample_part();
    const WorkFile read = written_and_read(work_file_text(work));
    EXPECT_TRUE(read.spec == work.spec);
    EXPECT_TRUE(read.shard == work.shard);
    StoredResults results;
    EXPECT_EQ(results.add(read, "part"), "");
    EXPECT_TRUE(results.copy() == work.results);
}

TEST(WorkFile, IsRefusedIfAnyByteIsChangedOrMissing) {
    const std::string text = work_file_text(sample_part());
    for (std::size_t index = 0; index < text.size(); ++index) {
        std::string changed = text;
        changed[index] ^= 1;
        EXPECT_THROW(written_and_read(changed), InputError) << index;
        EXPECT_THROW(written_and_read(text.substr(0, index)), InputError) << index;
    }
}

TEST(WorkFile, OfOtherRulesGivesNoResults) {
    WorkFile work = sample_part();
    work.rules = rules_version - 1;
    StoredResults results;
    EXPECT_NE(results.add(written_and_read(work_file_text(work)), "part").find("searched again"),
              std::string::npos);
    EXPECT_TRUE(results.copy() == SavedResults{});
    work.rules = rules_version + 1;
    EXPECT_THROW(written_and_read(work_file_text(work)), InputError);
}

TEST(WorkFile, OfTheFirstVersionGetsItsFlagsByName) {
    const auto flags_of = [](const std::string& name) {
        const std::string path = source_path("tests/cli/work_files_v1/" + name);
        return read_work_file(path, WorkFile::Kind::part).spec.flags;
    };
    EXPECT_EQ(flags_of("part-1"), FlagValues{});
    EXPECT_EQ(flags_of("keys-part"), (FlagValues{{"keys", ""}, {"stipulation", "#2"}}));
    EXPECT_EQ(flags_of("check-part"),
              (FlagValues{{"all", ""}, {"json", ""}, {"solutions", "2"}, {"strict", ""}}));
}

}  // namespace
}  // namespace dawson::test
