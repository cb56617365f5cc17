#pragma once

#include "pieces/definition/piece_types.hpp"

namespace dawson {

/// The kind that walks like `away` towards the far rank and like `home` back, written `X/Y` with
/// the codes of `language`. Throws `InputError` if one of the two cannot be part of a hunter.
Kind hunter(PieceTypes& piece_types, Kind away, Kind home, Language language = Language::english);

}  // namespace dawson
