#pragma once

#include <memory>

#include "language/reader/format_reader.hpp"

namespace dawson {

/// The `diagram` and `spacediagram` environments of a LaTeX document. The text around them is not
/// read.
std::unique_ptr<FormatReader> make_latex_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
