// What the compiler does not check about the shape of the source tree.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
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
        if (line.starts_with("| `src/")) folders.push_back(line.substr(3, line.find('`', 3) - 3));
    }
    return folders;
}

std::vector<std::string> included_folders(const std::filesystem::path& file) {
    const std::string directive = "#include \"";
    std::ifstream source(file);
    std::vector<std::string> folders;
    for (std::string line; std::getline(source, line);) {
        if (!line.starts_with(directive)) continue;
        const std::string name = line.substr(directive.size(), line.find('/') - directive.size());
        folders.push_back(name == "grammar" ? "src/input" : "src/" + name);
    }
    return folders;
}

TEST(Layers, EveryFolderIsOnTheArchitecturePage) {
    const std::vector<std::string> folders = documented_folders();
    for (const auto& entry : std::filesystem::directory_iterator(source_path("src"))) {
        const std::string name = "src/" + entry.path().filename().string();
        EXPECT_EQ(std::count(folders.begin(), folders.end(), name), 1) << name;
    }
}

TEST(Layers, AFolderIncludesOnlyThoseAboveIt) {
    const std::vector<std::string> folders = documented_folders();
    ASSERT_GT(folders.size(), 10U);
    for (auto folder = folders.begin(); folder != folders.end(); ++folder) {
        std::vector<std::filesystem::path> files = sources_under(*folder);
        if (*folder == "src/input") {
            for (const auto& file : sources_under("grammar")) files.push_back(file);
        }
        for (const auto& file : files) {
            for (const std::string& included : included_folders(file)) {
                EXPECT_NE(std::find(folders.begin(), folder + 1, included), folder + 1)
                    << file << " includes from " << included;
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
