#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Returns a register that holds `note(play)` for the previous move, and 0 at the start and in a
/// threat. In a series the previous move is the side's own.
template <class Note>
Register remember_previous_move(RulesBuilder& builder, Note note) {
    const Register memory = builder.add_registers();
    builder.add_effect(Phase::memory,
                       [=](MoveContext& play) { play.position.set(memory, note(play)); },
                       {.writes = Writes::registers});
    if (!builder.setting.stipulation.has_series()) {
        builder.hooks().skipped_turns.emplace_back(
            [=](GeneralGame& game) { game.position().set(memory, 0); });
    }
    return memory;
}

}  // namespace dawson
