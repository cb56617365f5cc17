#include "search/relevance/attack_filter.hpp"

#include <vector>

namespace dawson {

bool AttackFilter::remove_refuted(MoveList& attacks, const Move& defence, Holds holds) {
    // A long step would give the attacker captures en passant that the zones do not cover.
    if (defence.type != MoveType::plain) return false;
    RelevanceFilter first_move(game_);
    const auto defence_holds = [&] {
        zones_.clear();
        if (!holds({.zones = &zones_})) return false;
        for (MoverZone& mover : zones_.movers) {
            // A man that has left its square is judged afresh on the next.
            if (mover.from != no_square && game_.move_tables().has_attack_masks()) {
                mover.zone.cells.erase(mover.from);
            }
            game_.position().recording()->add(mover.zone);
        }
        return true;
    };
    {
        const RelevanceFilter::NullMove null_move(first_move);
        const auto refutes = [&] {
            return game_.is_generated(defence) && game_.any_outcome(defence, defence_holds);
        };
        if (!first_move.prove(refutes)) return false;
    }
    const RelevanceFilter last_move(game_, zones_.proofs);
    std::erase_if(attacks, [&](const Move& attack) {
        if (first_move.may_touch(attack)) return false;
        const Man man = game_.position().at(attack.from).without(Attribute::may_castle);
        return man.colour() != Colour::neutral &&
               !game_.traits().of(man, game_.turn()).promotion_squares.contains(attack.to) &&
               !last_move.may_touch_from(attack.to, man);
    });
    return true;
}

}  // namespace dawson
