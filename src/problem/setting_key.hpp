#pragma once

#include <string_view>

#include "core/key.hpp"
#include "problem/setting.hpp"

namespace dawson {

/// A hash of all in a setting that may change whether a line of play works: the board, the men,
/// the conditions, the rights, the stipulation and who starts. Stored results are keyed by it, so
/// that those of one setting are never used for another. It leaves out the options that choose
/// what is shown, and the stipulation graph and its narrowing, which the solver hashes itself.
Key setting_key(const Setting& setting);

/// A hash of any bytes. It is the checksum of work files, so it must never change.
Key text_key(std::string_view text);

}  // namespace dawson
