#pragma once

#include <memory>
#include <optional>

#include "language/reader/read_options.hpp"
#include "language/reader/read_result.hpp"
#include "text/line_reader.hpp"

namespace dawson {

/// Reads one format, a problem at a time. Its lines and options must outlive it.
class FormatReader {
public:
    virtual ~FormatReader() = default;

    /// Nothing at the end. Throws `UnreadableInput`.
    virtual std::optional<ReadResult> next() = 0;
};

/// The input language.
std::unique_ptr<FormatReader> make_language_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
