#pragma once

#include "conditions/workshop.hpp"
#include "problem/setting.hpp"

namespace dawson {

/// A register that holds what `note` says of the move before; 0 at the start and in a threat. In a
/// series that move is the side's own.
template <class Note>
Register remember_previous_move(Workshop& shop, Note note) {
    const Register memory = shop.add_registers();
    shop.add_effect(Phase::memory, [=](Play& play) { play.position.set(memory, note(play)); });
    if (!shop.setting.stipulation.has_series()) {
        shop.hooks().hand_overs.emplace_back(
            [=](GeneralGame& game) { game.position().set(memory, 0); });
    }
    return memory;
}

}  // namespace dawson
