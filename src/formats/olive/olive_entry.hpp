#pragma once

#include <cstddef>

#include "formats/common/imported_entry.hpp"

namespace YAML {  // NOLINT(readability-identifier-naming): yaml-cpp's name.
class Node;
}

namespace dawson {

/// YAML takes some hundred times its size in memory.
inline constexpr std::size_t max_entry_bytes = std::size_t{1} << 18;

/// The problem of one entry of Olive or YACPDB, whose text starts on `first_line` of the file.
/// Throws `InputError`.
Problem read_olive_entry(const YAML::Node& entry, int first_line, ImportedEntry& imported);

}  // namespace dawson
