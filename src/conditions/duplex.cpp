#include "conditions/duplex.hpp"

#include <algorithm>

namespace dawson {

bool has_rules_for_each_half(const Setting& setting) {
    const auto binds_defender = [](const ConditionUse& use) {
        return use.word == "Maximummer" || use.word == "UltraSchachZwang";
    };
    return setting.options.duplex && !setting.options.half_duplex &&
           std::ranges::any_of(setting.conditions, binds_defender);
}

Setting half_of_duplex(Setting setting, bool is_second) {
    setting.options.duplex = false;
    setting.options.half_duplex = is_second;
    return setting;
}

}  // namespace dawson
