#pragma once

#include <memory>
#include <optional>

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

/// The importer of the format that the first lines show.
std::unique_ptr<FormatReader> reader_for_format(LineReader& lines, const ReadOptions& options);

std::unique_ptr<FormatReader> make_language_reader(LineReader& lines, const ReadOptions& options);
/// Lines of FEN or EPD.
std::unique_ptr<FormatReader> make_epd_reader(LineReader& lines, const ReadOptions& options);
std::unique_ptr<FormatReader> make_pgn_reader(LineReader& lines, const ReadOptions& options);
/// The collections of the editor Olive.
std::unique_ptr<FormatReader> make_olive_reader(LineReader& lines, const ReadOptions& options);

}  // namespace dawson
