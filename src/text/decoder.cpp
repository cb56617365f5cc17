#include "text/decoder.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace dawson {

bool Decoder::read(std::string& chunk) {
    chunk.clear();
    while (chunk.empty() && !ended_) {
        char buffer[1 << 14];
        const std::size_t count = source_(buffer, sizeof buffer);
        undecoded_.append(buffer, count);
        ended_ = count == 0;
        if (encoding_ == Encoding::unknown) detect_encoding();
        if (encoding_ == Encoding::bytes) {
            std::swap(chunk, undecoded_);
        } else if (encoding_ != Encoding::unknown) {
            decode_utf16(chunk);
        }
    }
    return !chunk.empty();
}

void Decoder::detect_encoding() {
    if (undecoded_.size() < 4 && !ended_) return;
    const std::string_view start = undecoded_;
    // Without a byte order mark, UTF-16 shows in the zero half of its first two characters.
    const auto zero_from = [&](std::size_t half) {
        return start.size() >= 4 && start[half] == 0 && start[half + 2] == 0 &&
               start[1 - half] != 0;
    };
    encoding_ = start.starts_with("\xFF\xFE") || zero_from(1)   ? Encoding::utf16_little
                : start.starts_with("\xFE\xFF") || zero_from(0) ? Encoding::utf16_big
                                                                : Encoding::bytes;
    if (start.starts_with("\xEF\xBB\xBF")) {
        undecoded_.erase(0, 3);
    } else if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
        undecoded_.erase(0, 2);
    } else if (encoding_ == Encoding::bytes && std::count(start.begin(), start.end(), '\0') > 1) {
        throw UnreadableInput("this is not a text file: it has zero bytes");
    }
}

void Decoder::decode_utf16(std::string& chunk) {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(undecoded_[at + high]) << 8 |
               static_cast<unsigned char>(undecoded_[at + 1 - high]);
    };
    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
        char32_t character = unit(at);
        const bool opens_pair = character >> 10 == 0x36;
        if (opens_pair && at + 4 > undecoded_.size()) break;
        if (opens_pair && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append_utf8(chunk, character >> 11 == 0x1B ? 0xFFFD : character);
    }
    undecoded_.erase(0, at);
}

}  // namespace dawson
