#pragma once

#include "problem/setting.hpp"

namespace dawson {

/// Whether the setting is a duplex with a condition that binds whichever side defends, as a bare
/// `Maximummer` does. `make_rules` then gives the rules of the first half alone.
bool has_rules_for_each_half(const Setting& setting);

/// One half of a duplex, as a setting of its own.
Setting half_of_duplex(Setting setting, bool is_second);

}  // namespace dawson
