#pragma once

#include <string_view>

#include "pieces/definition/walk.hpp"

namespace dawson {

/// The walk that a text in Betza's notation describes, such as `mNcB` or `(1,4)0`. Throws
/// `InputError`, whose place has line 0 and the column, from 1, and length within `text`.
Walk betza_walk(std::string_view text);

}  // namespace dawson
