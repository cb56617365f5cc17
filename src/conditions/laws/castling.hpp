#pragma once

namespace dawson {

class RulesBuilder;

/// Adds the castlings of the board, and the option that makes two of them exclude each other.
void install_castlings(RulesBuilder& builder);

}  // namespace dawson
