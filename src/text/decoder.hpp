#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "text/byte_source.hpp"

namespace dawson {

/// Throws `UnreadableInput` unless ICU knows the encoding by this name.
void require_known_encoding(const std::string& name);

/// Turns bytes into UTF-8. ICU converts them and, unless the encoding is named, detects it. UTF-16
/// shows in the first bytes of a stream. Other encodings are detected line by line, since a stream
/// may start with plain ASCII, and a file may be joined from several.
class Decoder {
public:
    Decoder(ByteSource source, std::string encoding);
    ~Decoder();

    /// Replaces `chunk` with what is at hand, in which line ends are ASCII; false at the end.
    /// Throws `UnreadableInput`.
    bool read(std::string& chunk);
    /// Makes UTF-8 of one whole line from those chunks.
    void finish_line(std::string& line) const;

private:
    class Converter;

    /// Appends to `bytes` until it has so many, or the stream ends.
    void fill(std::string& bytes, std::size_t least);
    void start_stream(std::string& bytes);

    ByteSource source_;
    std::string encoding_;
    std::unique_ptr<Converter> converter_;  ///< Of the whole stream, if it has one encoding.
    bool started_ = false;
    bool ended_ = false;
};

}  // namespace dawson
