#pragma once

namespace dawson {

class RulesBuilder;

/// For Volcanic and Parachute: a man under the board comes up as soon as its square is empty.
void install_uncovering(RulesBuilder& builder);

}  // namespace dawson
