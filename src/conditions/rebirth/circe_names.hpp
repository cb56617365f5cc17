#pragma once

#include <array>
#include <span>
#include <string_view>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {

/// A condition's name, and the family and variants that it stands for.
struct CirceName {
    Keyword name;
    CirceFamily family;
    std::array<const VariantEntry*, 2> variants;
    std::string_view explanation;
    ArgumentKind takes = ArgumentKind::nothing;
    ConditionId id = ConditionId::none;
};

/// Sorted by family, so that no choice of name changes the order in which the rules are installed.
std::span<const CirceName> circe_names();

/// Null for a condition that takes none of Circe's variants.
const CirceName* find_circe_name(const Condition& condition);

}  // namespace dawson
