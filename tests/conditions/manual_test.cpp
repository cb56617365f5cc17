// The manual's table of conditions is the catalogue. DAWSON_REWRITE=1 makes this test write it.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "conditions/registry.hpp"
#include "support/paths.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

constexpr std::string_view table_heading = "## All conditions\n";

std::string catalogue_table() {
    std::vector<std::string> lines;
    std::string lacking;
    for (const ConditionEntry& row : condition_registry()) {
        const std::string name = "`" + std::string(row.name.english) + "`";
        if (row.install == nullptr) {
            lacking += (lacking.empty() ? "" : ", ") + name;
        } else {
            EXPECT_FALSE(row.explanation.empty()) << name;
            lines.push_back("| " + name + " | " + std::string(row.explanation) + " |\n");
        }
    }
    std::sort(lines.begin(), lines.end());
    std::string table = std::string(table_heading) + "\n| Condition | Rule |\n|---|---|\n";
    for (const std::string& line : lines) table += line;
    return table + "\nThese words of Popeye's are refused by name: " + lacking + ".\n";
}

TEST(Manual, ListsTheCatalogueOfConditions) {
    const std::string path = source_path("docs/conditions.md");
    const std::string page = file_text(path);
    const std::string wanted = page.substr(0, page.find(table_heading)) + catalogue_table();
    if (std::getenv("DAWSON_REWRITE") != nullptr) std::ofstream(path) << wanted;
    EXPECT_TRUE(page == wanted) << "run this test with DAWSON_REWRITE=1 to refresh " << path;
}

}  // namespace
}  // namespace dawson::test
