#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "text/byte_source.hpp"

namespace dawson {

/// Turns UTF-16 into UTF-8, and drops a byte order mark. Other bytes pass as they are, since only
/// a whole line shows whether it is in UTF-8.
class Decoder {
public:
    explicit Decoder(ByteSource source) : source_(std::move(source)) {}

    /// Replaces `chunk` with the text that is at hand; false at the end. Throws `UnreadableInput`.
    bool read(std::string& chunk);

private:
    enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };

    void detect_encoding();
    void decode_utf16(std::string& chunk);

    ByteSource source_;
    Encoding encoding_ = Encoding::unknown;
    std::string undecoded_;
    bool ended_ = false;
};

}  // namespace dawson
