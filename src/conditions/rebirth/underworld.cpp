// Men who wait under a square, in the position's stash.
//
// GhostChess and HauntedChess: a captured man stays under its square, and comes back when that is
// next empty, the latest first. In GhostChess it can then no longer be captured.

#include "conditions/rebirth/underworld.hpp"

#include <algorithm>
#include <utility>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/variant.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// Keeps the stash in the order of the squares, so that the order of the captures leaves no trace.
void lay_ghost(Position& position, const PlacedMan& ghost) {
    const auto& off_board = position.off_board();
    const auto comes_later = [&](const PlacedMan& held) { return held.square > ghost.square; };
    const auto index = static_cast<std::size_t>(
        std::find_if(off_board.begin(), off_board.end(), comes_later) - off_board.begin());
    const std::size_t later = off_board.size() - index;
    position.push_stash(ghost);
    for (std::size_t count = 0; count < later; ++count) {
        const PlacedMan held = off_board[index];
        position.erase_stash(index);
        position.push_stash(held);
    }
}

/// Brings up the topmost man under each empty square.
void raise_buried_men(Position& position) {
    for (std::size_t index = position.off_board().size(); index-- > 0;) {
        const PlacedMan held = position.off_board()[index];
        if (held.square == no_square || !position.at(held.square).is_empty()) continue;
        position.erase_stash(index);
        position.add(held.square, held.man, EffectStyle::bracketed);
    }
}

void keep_buried_men(RulesBuilder& builder, Man (*as_buried)(Man)) {
    if (std::exchange(builder.keeps_buried_men, true)) return;
    for (const PlacedMan& buried : builder.setting.diagram.buried) {
        const bool royal = builder.move_tables().walk(buried.man.kind()).role == Role::king;
        const Man man = royal ? buried.man.with(Attribute::royal) : buried.man;
        lay_ghost(builder.rules.start, {buried.square, as_buried(man)});
    }
}

Man as_revenant(Man man) { return man.without(Attribute::may_castle); }

Man as_ghost(Man man) { return as_revenant(man).with(Attribute::uncapturable); }

}  // namespace

void install_uncovering(RulesBuilder& builder) {
    keep_buried_men(builder, as_revenant);
    builder.add_effect(Phase::departure,
                       [](MoveContext& play) { raise_buried_men(play.position); });
}

void install_ghosts(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"GhostChess", "HauntedChess", "HaanerChess"});
    for (const Kin kin : {Kin::circe, Kin::anticirce}) {
        if (const ConditionUse* other = first_of_kin(builder, kin))
            builder.exclude(use, {other->word});
    }
    const auto as_buried = use.word == "GhostChess" ? as_ghost : as_revenant;
    keep_buried_men(builder, as_buried);
    builder.add_effect(Phase::victim_rebirth, [as_buried](MoveContext& play) {
        if (play.move.captures()) {
            lay_ghost(play.position, {play.move.victim, as_buried(play.victim)});
        }
        raise_buried_men(play.position);
    });
}

}  // namespace dawson
