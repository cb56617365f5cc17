#pragma once

#include <cstddef>
#include <cstdint>

namespace dawson {

/// The table that a keyword comes from, from the most deeply nested to the outermost.
enum class Topic : std::uint8_t {
    variant,  ///< Of the condition before it.
    condition,
    shape,
    option,
    attribute,
    colour,
    twin,
    command,
    frame,
};

inline constexpr std::size_t topic_count = 9;

}  // namespace dawson
