#pragma once

namespace dawson {

class RulesBuilder;

/// Does nothing unless the setting has a jigger.
void install_jiggers(RulesBuilder& builder);

}  // namespace dawson
