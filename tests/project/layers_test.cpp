// What the compiler does not check about the shape of the source tree.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "conditions/registry.hpp"
#include "support/paths.hpp"

namespace dawson::test {
namespace {

std::vector<std::filesystem::path> sources_under(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
}

/// The folders in the order of the table on the architecture page.
std::vector<std::string> documented_folders() {
    std::ifstream page(source_path("docs/architecture.md"));
    std::vector<std::string> folders;
    for (std::string line; std::getline(page, line);) {
        if (line.starts_with("| `src/") || line.starts_with("| `grammar`")) {
            folders.push_back(line.substr(3, line.find('`', 3) - 3));
        }
    }
    return folders;
}

/// The files of each folder that has any, without those of its sub-folders.
std::map<std::string, std::vector<std::filesystem::path>> files_by_folder() {
    std::map<std::string, std::vector<std::filesystem::path>> folders;
    for (const char* top : {"src", "grammar"}) {
        for (const auto& file : sources_under(top)) {
            folders[file.parent_path().lexically_relative(source_path("")).string()].push_back(
                file);
        }
    }
    return folders;
}

std::vector<std::string> included_folders(const std::filesystem::path& file) {
    const std::string directive = "#include \"";
    std::ifstream source(file);
    std::vector<std::string> folders;
    for (std::string line; std::getline(source, line);) {
        if (!line.starts_with(directive)) continue;
        const std::string name = line.substr(directive.size(), line.rfind('/') - directive.size());
        folders.push_back(name == "grammar" ? name : "src/" + name);
    }
    return folders;
}

TEST(Layers, TheArchitecturePageListsEveryFolderOnce) {
    std::vector<std::string> documented = documented_folders();
    std::sort(documented.begin(), documented.end());
    std::vector<std::string> present;
    for (const auto& folder : files_by_folder()) present.push_back(folder.first);
    EXPECT_EQ(documented, present);
}

TEST(Layers, NoFolderHasMoreThanEighteenFiles) {
    for (const auto& [folder, files] : files_by_folder()) EXPECT_LE(files.size(), 18U) << folder;
}

TEST(Layers, AFolderIncludesOnlyThoseAboveIt) {
    const std::vector<std::string> order = documented_folders();
    const auto rank = [&](const std::string& folder) {
        return std::find(order.begin(), order.end(), folder) - order.begin();
    };
    for (const auto& [folder, files] : files_by_folder()) {
        for (const auto& file : files) {
            for (const std::string& included : included_folders(file)) {
                EXPECT_LE(rank(included), rank(folder)) << file << " includes from " << included;
            }
        }
    }
}

TEST(Layers, RenderingPlaysNoMoveAndReadsNoInput) {
    for (const auto& file : sources_under("src/render")) {
        for (const std::string& included : included_folders(file)) {
            for (const char* barred : {"grammar", "src/language/reader", "src/language/builder",
                                       "src/rules", "src/search", "src/solver"}) {
                EXPECT_FALSE(included.starts_with(barred)) << file << " includes from " << included;
            }
        }
    }
}

bool has_word(const std::string& text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
    };
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
    }
    return false;
}

TEST(Layers, NoConditionIsNamedInTheRulesTheSearchOrTheGrammar) {
    for (const std::string folder : {"src/rules", "src/search", "grammar"}) {
        for (const auto& file : sources_under(folder)) {
            std::stringstream text;
            text << std::ifstream(file).rdbuf();
            for (const ConditionEntry& row : condition_registry()) {
                EXPECT_FALSE(has_word(text.str(), row.name.english))
                    << file << " names " << row.name.english;
            }
        }
    }
}

}  // namespace
}  // namespace dawson::test
