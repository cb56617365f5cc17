#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// Games whose `FEN` tag is the diagram, and whose main line starts with the key.
std::unique_ptr<FormatReader> make_pgn_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
