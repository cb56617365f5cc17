#pragma once

#include "rules/rules.hpp"

namespace dawson {

/// What a search may conclude from the men's walks alone, under the conditions in force.
struct SafeAssumptions {
    explicit SafeAssumptions(const Rules& rules);

    /// A mate needs a man whose walk reaches the king, and a quiet move shifts only the mover.
    bool quiet_checks = false;
    bool captures = false;      ///< Also, a capture does no more than remove its victim.
    bool flights = false;       ///< Also, a king may step to an empty square that no walk reaches.
    bool lone_captors = false;  ///< Also, a capture shifts no man but the captor, to any square.
    bool spares = false;  ///< Every quiet move that would be legal without the conditions is legal.
};

}  // namespace dawson
