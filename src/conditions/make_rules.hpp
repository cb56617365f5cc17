#pragma once

#include <memory>

#include "problem/setting.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// What the stipulation asks of the rules.
struct StipulationNeeds {
    Side first_side = Side::white;
    bool tracks_origins = false;  ///< A goal asks which man is which.
    /// The diagram is the goal: play starts from `Setting::start_men`, or else the game array.
    bool reaches_diagram = false;
};

/// The needs of the setting's own stipulation. A side to move that the input names overrides it.
inline StipulationNeeds stipulation_needs(const Setting& setting) {
    const Stipulation& stipulation = setting.stipulation;
    return {setting.side_to_move.value_or(stipulation.first_side), stipulation.needs_origins(),
            stipulation.uses(GoalType::diagram)};
}

/// Puts together the board, the men and the conditions. Throws `InputError` for a man, condition
/// or combination that Dawson does not play, and for missing or surplus kings. Whether a king can
/// be taken depends on who starts, so the caller asks the game. `move_tables` is reused if it fits.
std::shared_ptr<const Rules> make_rules(const Setting& setting, const StipulationNeeds& needs,
                                        std::shared_ptr<const MoveTables> move_tables = nullptr);

}  // namespace dawson
