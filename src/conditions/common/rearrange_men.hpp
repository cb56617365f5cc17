#pragma once

#include <vector>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Lifts every man and puts it where `destination` says, as `change` makes it.
template <class Destination, class Change>
void rearrange(MoveContext& play, Destination destination, Change change) {
    std::vector<PlacedMan> lifted;
    for (const Square square : play.position.occupied().to_vector()) {
        const Man man = play.position.at(square);
        if (destination(square) == square && change(man) == man) continue;
        lifted.push_back({destination(square), change(man).without(Attribute::may_castle)});
        play.position.remove(square);
    }
    for (const PlacedMan& placed : lifted) play.position.add(placed.square, placed.man);
    if (play.at != no_square) play.at = destination(play.at);
}

}  // namespace dawson
