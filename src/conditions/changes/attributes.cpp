#include "conditions/changes/attributes.hpp"

#include "conditions/builder/rules_builder.hpp"
#include "conditions/families.hpp"
#include "conditions/restrictions/guards.hpp"

namespace dawson {

void install_attributes(RulesBuilder& builder) {
    builder.claim(Attribute::royal);
    install_guard_attributes(builder);
    builder.vouch(only_forbids);
    install_chameleons(builder);
    install_protean_men(builder);
    install_colour_attributes(builder);
    builder.vouch(only_changes_men);
}

}  // namespace dawson
