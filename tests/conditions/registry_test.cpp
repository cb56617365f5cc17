// What the entries of the registry declare, and the manual's table of them.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "conditions/registry.hpp"
#include "support/paths.hpp"
#include "support/random_position.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

constexpr std::string_view table_heading = "## All conditions\n";

std::string registry_table() {
    std::vector<std::string> lines;
    std::string lacking;
    for (const ConditionEntry& entry : condition_registry()) {
        const std::string name = "`" + std::string(entry.name.english) + "`";
        if (entry.install == nullptr) {
            lacking += (lacking.empty() ? "" : ", ") + name;
        } else {
            EXPECT_FALSE(entry.explanation.empty()) << name;
            lines.push_back("| " + name + " | " + std::string(entry.explanation) + " |\n");
        }
    }
    std::sort(lines.begin(), lines.end());
    std::string table = std::string(table_heading) + "\n| Condition | Rule |\n|---|---|\n";
    for (const std::string& line : lines) table += line;
    return table + "\nThese words of Popeye's are refused by name: " + lacking + ".\n";
}

TEST(Registry, GivesEachNameAndEachIdToOneEntry) {
    std::set<ConditionId> ids;
    for (const ConditionEntry& entry : condition_registry()) {
        EXPECT_EQ(find_condition(entry.name.english), &entry) << entry.name.english;
        EXPECT_TRUE(entry.id == ConditionId::none || ids.insert(entry.id).second)
            << entry.name.english;
    }
    EXPECT_EQ(ids.size() + 1, static_cast<std::size_t>(ConditionId::count)) << "an id has no entry";
}

TEST(Registry, DeclaresTheSideThatANameHolds) {
    for (const ConditionEntry& entry : condition_registry()) {
        if (entry.install == nullptr) continue;
        std::optional<Side> named;
        if (entry.name.english.find("White") != std::string::npos) named = Side::white;
        if (entry.name.english.find("Black") != std::string::npos) named = Side::black;
        EXPECT_EQ(entry.side, named) << entry.name.english;
    }
}

/// False if the condition is refused in this form. `make_rules` itself checks the guarantees.
bool expect_true_traits(const ConditionEntry& entry, const std::string& form) {
    Random random(1);
    try {
        const auto rules = random_problem(random, {{}, {form}, {}, "#1", {{1, 1}}}).rules;
        const auto is_memory = [](const auto& effect) { return effect.phase == Phase::memory; };
        const auto lends = [](const auto& wrapper) { return wrapper.layer == Layer::walk; };
        // These two use the phase and the layer for a job of their own.
        if (form != "SeriesCapture") {
            EXPECT_EQ(std::ranges::any_of(rules->hooks.effects, is_memory), entry.remembers_moves)
                << form;
        }
        if (form != "SingleBox Type3") {
            EXPECT_EQ(std::ranges::any_of(rules->hooks.wrappers, lends), entry.lends_walks) << form;
        }
        return true;
    } catch (const InputError&) {
        return false;
    }
}

TEST(Registry, DeclaresWhatTheInstallersDo) {
    int installed = 0;
    for (const ConditionEntry& entry : condition_registry()) {
        if (entry.install == nullptr || entry.takes != ArgumentKind::nothing) continue;
        const std::string name(entry.name.english);
        installed += expect_true_traits(entry, name) ? 1 : 0;
        for (const VariantEntry& variant : entry.variants) {
            if (variant.takes != ArgumentKind::nothing) continue;
            installed +=
                expect_true_traits(entry, name + " " + std::string(variant.name.english)) ? 1 : 0;
        }
    }
    EXPECT_GT(installed, 400);
}

/// With DAWSON_REWRITE=1 in the environment, this test writes the table.
TEST(Registry, IsListedInTheManual) {
    const std::string path = source_path("docs/conditions.md");
    const std::string page = file_text(path);
    const std::string wanted = page.substr(0, page.find(table_heading)) + registry_table();
    if (std::getenv("DAWSON_REWRITE") != nullptr) std::ofstream(path) << wanted;
    EXPECT_TRUE(page == wanted) << "run this test with DAWSON_REWRITE=1 to refresh " << path;
}

}  // namespace
}  // namespace dawson::test
