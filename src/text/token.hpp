#pragma once

#include <cstddef>
#include <string_view>

#include "core/input_error.hpp"
#include "text/strings.hpp"

namespace dawson {

/// A piece of one line of the input, with the place where it stands.
struct Token {
    std::string_view text;
    SourcePlace place;

    /// A range of its bytes, with its own place.
    [[nodiscard]] Token part(std::size_t offset, std::size_t count = std::string_view::npos) const {
        const std::string_view piece = text.substr(offset, count);
        const int column = place.column + static_cast<int>(offset);
        return {piece, {place.line, column, static_cast<int>(piece.size())}};
    }
    /// Like `part`, but counts characters, so that a message never shows half of one.
    [[nodiscard]] Token characters(std::size_t offset, int count) const {
        std::size_t end = offset;
        for (; count > 0 && end < text.size(); --count) {
            for (++end; end < text.size() && is_continuation(text[end]);) ++end;
        }
        return part(offset, end - offset);
    }
};

}  // namespace dawson
