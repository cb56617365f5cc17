#pragma once

#include <string_view>

#include "core/input_error.hpp"
#include "pieces/definition/walk.hpp"

namespace dawson {

/// The walk that a text in Betza's notation describes, such as `mNcB` or `(1,4)0`. Throws
/// `InputError`, which points into the text as it stands at `place`.
Walk betza_walk(std::string_view text, SourcePlace place = {0, 1});

}  // namespace dawson
