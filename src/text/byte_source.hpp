#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "core/input_error.hpp"

namespace dawson {

/// An error after which the rest of the file cannot be read.
class UnreadableInput : public InputError {
public:
    using InputError::InputError;
};

/// Fills the buffer with what is at hand, waiting only for the first byte. Returns 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

ByteSource bytes_of_text(std::string text);

}  // namespace dawson
