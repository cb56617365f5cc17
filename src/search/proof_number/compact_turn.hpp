#pragma once

#include <cstdint>

#include "core/function_ref.hpp"
#include "rules/general_game.hpp"

namespace dawson {

/// A turn of the general game, small enough for a proof to keep millions.
struct CompactTurn {
    Move move;
    std::uint32_t outcome = 0;  ///< Which of the turns that start with that move.

    /// Returns what `visit` does in the position after the turn.
    bool replay(GeneralGame& game, FunctionRef<bool()> visit) const {
        bool answer = false;
        std::uint32_t number = 0;
        game.any_outcome(move, [&] {
            if (number++ != outcome) return false;
            answer = visit();
            return true;
        });
        return answer;
    }
};

/// Plays each turn, until `visit` returns true.
inline bool any_compact_turn(GeneralGame& game, FunctionRef<bool(const CompactTurn&)> visit) {
    for (const Move& move : game.candidates()) {
        std::uint32_t number = 0;
        if (game.any_outcome(move, [&] { return visit({move, number++}); })) return true;
    }
    return false;
}

}  // namespace dawson
