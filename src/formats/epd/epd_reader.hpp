#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// A FEN on each line, with EPD's operations or further columns after it, and perhaps captions
/// and solutions between the lines.
std::unique_ptr<FormatReader> make_epd_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
