#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// The YAML collections of the editor Olive.
std::unique_ptr<FormatReader> make_olive_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
