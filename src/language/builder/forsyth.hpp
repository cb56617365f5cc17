#pragma once

#include <vector>

#include "language/builder/token_values.hpp"

namespace dawson {

/// Reads Popeye's Forsyth notation, and gives each man to `place` with the text that names it.
/// Throws `InputError`.
void read_forsyth(const Token& text, TokenValues& names,
                  FunctionRef<void(const PlacedMan&, const Token&)> place,
                  std::vector<InputError>& warnings);

}  // namespace dawson
