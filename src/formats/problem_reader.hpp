#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/common/format_detection.hpp"
#include "language/reader/format_reader.hpp"
#include "language/reader/read_options.hpp"
#include "language/reader/read_result.hpp"
#include "text/line_reader.hpp"

namespace dawson {

/// Yields the problems of a file as they arrive. A bad problem does not stop the others.
class ProblemReader {
public:
    /// `name` is what messages call the file.
    ProblemReader(ByteSource bytes, std::string name, ReadOptions options = {});
    ~ProblemReader();

    /// Nothing at the end. A file that cannot be read, or has no problem, gives a last entry
    /// with an error.
    std::optional<ReadResult> next();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The reader of one format, whatever the lines look like. They and the options must outlive it.
std::unique_ptr<FormatReader> make_reader(Format format, LineReader& lines,
                                          const ReadOptions& options);

/// The first problem of a text. Throws `InputError`.
Problem read_problem(std::string text, ReadOptions options = {});

}  // namespace dawson
