#pragma once

namespace dawson {

class RulesBuilder;

/// Adds the rules of kamikaze men, and accepts Frischauf ones.
void install_rebirth_attributes(RulesBuilder& builder);

}  // namespace dawson
