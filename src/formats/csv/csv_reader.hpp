#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// A table whose header names a column `FEN`, or the lichess puzzle database with or without its
/// header.
std::unique_ptr<FormatReader> make_csv_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
