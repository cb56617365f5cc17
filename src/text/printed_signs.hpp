#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dawson {

/// A text in which the signs of printed stipulations are spelt as on a keyboard.
struct PlainSigns {
    std::string text;
    /// For each byte of `text`, and for its end, the offset in the printed text.
    std::vector<std::size_t> offsets;
};

/// Makes `ser-h#2.5` of `ser–h‡2,5`, and so on for every dash, mate sign and arrow.
PlainSigns plain_signs(std::string_view printed);

}  // namespace dawson
