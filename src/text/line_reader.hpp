#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "text/decoder.hpp"

namespace dawson {

/// Throws `UnreadableInput` if `bytes`, read up to `line`, exceed the limit for one problem.
void require_problem_size(std::size_t bytes, int line);

/// Splits a stream into lines of clean UTF-8, whatever its encoding and line ends. It never waits
/// for more than the line that it is asked for.
class LineReader {
public:
    /// Without the name of an encoding, it is detected.
    explicit LineReader(ByteSource source, std::string encoding = {})
        : decoder_(std::move(source), std::move(encoding)) {}

    /// The next line without its end, valid until the next call. Throws `UnreadableInput`.
    std::optional<std::string_view> next();
    /// A line that `next` has yet to give, counted from 0.
    std::optional<std::string_view> peek(std::size_t ahead = 0);
    /// Of the line that `next` gave last, from 1.
    [[nodiscard]] int number() const { return given_; }

private:
    bool read_line(std::string& line);
    bool refill();
    [[noreturn]] void refuse(const std::string& message) const;

    Decoder decoder_;
    std::string chunk_;
    std::size_t used_ = 0;
    bool after_return_ = false;
    std::deque<std::string> peeked_;
    std::string line_;
    int given_ = 0;
};

}  // namespace dawson
