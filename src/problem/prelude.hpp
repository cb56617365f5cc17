#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/side.hpp"
#include "problem/setting.hpp"

namespace dawson {

/// Turns that were played before a setting's own play starts. They are kept because a diagram does
/// not show all that the rules remember, such as a pending rebirth or the kinds to promote to.
struct Prelude {
    struct Step {
        Side side = Side::white;
        /// Among the side's legal turns, in the general game's order. Nothing if it skips its turn,
        /// as in a series.
        std::optional<std::size_t> index;
    };

    Setting origin;  ///< Where they start. It has no prelude.
    std::vector<Step> steps;
};

}  // namespace dawson
