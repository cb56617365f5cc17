#include "text/byte_source.hpp"

#include <utility>

namespace dawson {

ByteSource bytes_of_text(std::string text) {
    return [all = std::move(text), used = std::size_t{0}](char* buffer, std::size_t size) mutable {
        const std::size_t count = all.copy(buffer, size, used);
        used += count;
        return count;
    };
}

}  // namespace dawson
