#pragma once

#include "core/key.hpp"
#include "core/square.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// What a man on a square adds to the key of a position.
inline Key man_key(Square square, Man man) { return key_of(square, man.packed()); }

}  // namespace dawson
