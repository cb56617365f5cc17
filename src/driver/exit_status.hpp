#pragma once

#include <cstdint>

namespace dawson {

/// How a run or a part of it went. The values are the program's exit statuses.
enum class Status : std::uint8_t { done = 0, flawed = 1, bad_input = 2, stopped = 3 };

/// The status of two parts together: bad input outranks a stop, and a stop outranks a flaw.
constexpr Status worst(Status a, Status b) {
    if (a == Status::bad_input || b == Status::bad_input) return Status::bad_input;
    return a > b ? a : b;
}

}  // namespace dawson
