#pragma once

#include <optional>
#include <vector>

#include "core/square.hpp"

namespace dawson {

/// The answer to "is there one?". With no squares and no proof, the budget ran out.
struct Finding {
    std::optional<std::vector<Square>> squares;
    bool proven_impossible = false;

    [[nodiscard]] bool is_settled() const { return squares || proven_impossible; }
};

}  // namespace dawson
