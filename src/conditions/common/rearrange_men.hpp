#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Lifts the men on the squares, and puts each where `destination` says, as `change` makes it.
template <class Destination, class Change>
void rearrange(MoveContext& play, std::span<const Square> squares, Destination destination,
               Change change) {
    boost::container::small_vector<PlacedMan, 32> lifted;
    for (const Square square : squares) {
        const Man man = play.position.at(square);
        if (man.is_empty() || (destination(square) == square && change(man) == man)) continue;
        lifted.push_back({destination(square), change(man).without(Attribute::may_castle)});
        play.position.remove(square);
    }
    for (const PlacedMan& placed : lifted) play.position.add(placed.square, placed.man);
    if (play.at != no_square) play.at = destination(play.at);
}

}  // namespace dawson
