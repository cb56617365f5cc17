#pragma once

#include "formats/olive/olive_entry.hpp"
#include "language/reader/read_result.hpp"

namespace dawson {

/// Gives the problem of the reading what its entry intends: the number of solutions and, where the
/// free text of the solution leaves no doubt, the keys.
void read_olv_intention(const OlvEntry& entry, ReadResult& reading);

}  // namespace dawson
