#pragma once

#include <memory>

#include "conditions/builder/rules_builder.hpp"
#include "rules/fast_conditions.hpp"

namespace dawson {

/// The bylaws, for a condition to say in them what so many of its hooks do. A hook that is not
/// counted here keeps the problem on the general game.
inline FastConditions& restate(RulesBuilder& builder, std::size_t hooks) {
    if (!builder.rules.fast_conditions)
        builder.rules.fast_conditions = std::make_shared<FastConditions>();
    builder.rules.fast_conditions->hooks += hooks;
    return *builder.rules.fast_conditions;
}

/// Lets a side move, and check, from one square to another only if `is_open(side, from, to)`.
template <class IsOpen>
void restrict_lanes(RulesBuilder& builder, const IsOpen& is_open) {
    builder.restrict(Purpose::geometry, Purpose::move,
                     [is_open](GeneralGame&, const Mover& mover, const Move& move) {
                         return is_open(mover.side, move.from, move.to);
                     });
    restate(builder, 1).allowed_moves.emplace_back(is_open);
}

}  // namespace dawson
