#pragma once

#include <cstdint>

namespace dawson {

/// What the attacker must force.
enum class Objective : std::uint8_t {
    win,  ///< The game's result, by its own turn or by the reply.
    mate,
    stalemate,
    self_mate,
    self_stalemate,
};

constexpr bool is_self_play(Objective objective) { return objective >= Objective::self_mate; }
constexpr bool needs_check(Objective objective) {
    return objective == Objective::mate || objective == Objective::self_mate;
}

}  // namespace dawson
