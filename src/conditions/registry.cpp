#include "conditions/registry.hpp"

#include <unordered_map>
#include <vector>

#include "conditions/families.hpp"

namespace dawson {

std::span<const ConditionEntry> condition_registry() {
    static const std::vector<ConditionEntry> rows = [] {
        std::vector<ConditionEntry> all;
        for (const auto family :
             {laws_rows(), games_rows(), walks_rows(), restrictions_rows(), preferences_rows(),
              rebirth_rows(), changes_rows(), checks_rows()}) {
            all.insert(all.end(), family.begin(), family.end());
        }
        return all;
    }();
    return rows;
}

const ConditionEntry* find_condition(std::string_view name) {
    static const auto by_name = [] {
        std::unordered_map<std::string_view, const ConditionEntry*> rows;
        for (const ConditionEntry& row : condition_registry()) rows[row.name.english] = &row;
        return rows;
    }();
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : found->second;
}

}  // namespace dawson
