#pragma once

#include <string>
#include <vector>

#include "problem/setting.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// Another past that the diagram might have.
struct OtherPast {
    std::string option;    ///< The option that makes the difference.
    bool is_added = true;  ///< Or taken away.
    Rights rights;
};

/// The pasts that differ from the setting's in castling or en passant, in groups that concern one
/// right each. A group's slightest changes come first.
std::vector<std::vector<OtherPast>> other_pasts(const Setting& setting, const Rules& rules);

}  // namespace dawson
