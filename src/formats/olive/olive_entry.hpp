#pragma once

#include <cstddef>

#include "formats/common/imported_entry.hpp"

namespace YAML {  // NOLINT(readability-identifier-naming): yaml-cpp's name.
class Node;
}

namespace dawson {

/// Limits an entry, since YAML takes some hundred times its size in memory. Throws `InputError`.
inline void require_small_entry(std::size_t bytes) {
    if (bytes > 1U << 18) throw InputError("the entry is longer than the limit of 256 KiB");
}

/// The problem of one entry of Olive or YACPDB, whose text starts on `first_line` of the file.
/// Throws `InputError`.
Problem read_olive_entry(const YAML::Node& entry, int first_line, ImportedEntry& imported);

}  // namespace dawson
