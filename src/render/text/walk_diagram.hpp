#pragma once

#include <string>

#include "pieces/definition/man.hpp"

namespace dawson {

/// A board that shows where a white man of this kind can go, among a few black pawns.
std::string walk_diagram(Kind kind);

}  // namespace dawson
