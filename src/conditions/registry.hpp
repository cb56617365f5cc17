#pragma once

#include <span>
#include <string_view>

#include "conditions/builder/condition_entry.hpp"

namespace dawson {

/// Every condition that the input may name, in the order in which they are installed.
std::span<const ConditionEntry> condition_registry();

/// The entry with this English name, spelt as in the registry, or null.
const ConditionEntry* find_condition(std::string_view name);

}  // namespace dawson
