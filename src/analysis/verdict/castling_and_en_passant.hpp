#pragma once

#include <string>
#include <vector>

#include "problem/setting.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// Other rights to castle or to capture en passant, which the diagram alone would allow as well.
struct RightsChange {
    std::string option;    ///< The option that makes the difference.
    bool is_added = true;  ///< Or taken away.
    Rights rights;
};

/// The changes to the rights of the setting, in three groups: White's castling, Black's, and en
/// passant. Within a group, the smallest changes come first.
std::vector<std::vector<RightsChange>> rights_changes(const Setting& setting, const Rules& rules);

}  // namespace dawson
