#pragma once

#include <optional>
#include <vector>

#include "core/square.hpp"

namespace dawson {

/// A placement or tour, or a proof that there is none. With neither, the budget ran out.
struct PuzzleAnswer {
    std::optional<std::vector<Square>> squares;
    bool proven_impossible = false;

    [[nodiscard]] bool is_settled() const { return squares || proven_impossible; }
};

}  // namespace dawson
