#pragma once

#include <memory>
#include <optional>
#include <string>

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

/// The first problem of a text. Throws `InputError`.
Problem read_problem(std::string text, ReadOptions options = {});

}  // namespace dawson
