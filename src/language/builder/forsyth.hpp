#pragma once

#include <span>
#include <vector>

#include "language/builder/name_resolver.hpp"
#include "problem/setting.hpp"

namespace dawson {

/// Reads Popeye's Forsyth notation, whose codes are those of the input language.
void read_forsyth(const Token& text, NameResolver& values, NameResolver::Place place,
                  std::vector<InputError>& warnings);

/// Reads the fields of a standard FEN. The men go to `place`, and the rest into the setting.
void read_fen(std::span<const Token> fields, NameResolver& values, NameResolver::Place place,
              Setting& setting);

}  // namespace dawson
