#pragma once

#include <array>
#include <span>
#include <string_view>

#include "conditions/builder/condition_entry.hpp"
#include "conditions/rebirth/variant.hpp"

namespace dawson {

/// A condition's name, as a kin with variants.
struct KinName {
    Keyword name;
    Kin kin;
    std::array<std::string_view, 2> variants;
    std::string_view explanation;
    ArgumentKind takes = ArgumentKind::nothing;
};

/// Kin by kin, so that no choice of name changes the order in which the rules are installed.
std::span<const KinName> kin_names();

/// Null for a condition of no kin.
const KinName* find_kin_name(std::string_view word);

}  // namespace dawson
