#pragma once

#include <cstdint>

namespace dawson {

/// What the input may give after the name of a condition, a variant or an option.
enum class ArgumentKind : std::uint8_t {
    nothing,
    squares,          ///< One list or more: `c4d5 e6`.
    kinds,            ///< One code or more.
    optional_kinds,   ///< Any number of codes.
    number,           ///< Exactly one.
    optional_number,  ///< One or none.
    man,              ///< A colour, attributes, a code and a square, as after `Pieces`.
    reserve,          ///< Colours, each with codes: men without squares.
    text,             ///< One word, which the condition reads for itself.
    texts,            ///< Words up to the next one that is a keyword.
};

}  // namespace dawson
