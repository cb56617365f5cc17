#pragma once

#include <cstdint>

#include "core/square.hpp"

namespace dawson {

/// What a move must achieve.
enum class GoalType : std::uint8_t {
    mate,
    stalemate,
    mate_or_stalemate,
    double_stalemate,
    auto_stalemate,
    auto_mate,
    double_mate,
    counter_mate,
    check,
    capture,
    win_piece,
    target,
    kiss,
    chess81,
    castling,
    en_passant,
    circuit,
    exchange,
    circuit_by_rebirth,
    exchange_by_rebirth,
    any,
    diagram,
    win,        ///< The side that has just moved has won the game.
    loss,       ///< It has lost.
    undecided,  ///< The game goes on.
};

struct Goal {
    GoalType type = GoalType::mate;
    Square square = no_square;  ///< Only `target` and `kiss` have one.

    /// Whether the move that reaches it leaves the mover in check.
    [[nodiscard]] bool needs_self_check() const {
        return type == GoalType::auto_mate || type == GoalType::double_mate ||
               type == GoalType::counter_mate;
    }
    bool operator==(const Goal&) const = default;
};

}  // namespace dawson
