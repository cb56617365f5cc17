#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// The entries of YACPDB, which are those of Olive in JSON: alone, in an array, one a line, or in a
/// reply of its server. Also the lines that `json_line` writes.
std::unique_ptr<FormatReader> make_json_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
