#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// False only if a king on the square could not be mated by `side`. It spares most trials.
inline bool may_be_mated_on(GeneralGame& game, Square square, Side side) {
    const Hooks& hooks = game.rules().hooks;
    return !hooks.checks.empty() || !hooks.mates.empty() || game.may_be_attacked(square, side);
}

/// For an effect: gives the turn to the other side, as if the move were over. The caller undoes it.
inline void end_move_early(MoveContext& play) {
    play.position.set_turn(opponent(play.side));
    if (play.move.type == MoveType::long_step && play.at != no_square)
        play.position.set_en_passant({play.at, play.move.via, play.move.via});
}

}  // namespace dawson
