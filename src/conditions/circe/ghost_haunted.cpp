// Men that wait under a square, in `Position::off_board`.
//
// GhostChess and HauntedChess: a captured man stays under its square, and comes back when that is
// next empty, the latest first. In GhostChess it can then no longer be captured.

#include "conditions/circe/ghost_haunted.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {
namespace {

/// Keeps the buried men in the order of the squares, so that the order of the captures leaves no
/// trace.
void bury(Position& position, const PlacedMan& ghost) {
    const auto& off_board = position.off_board();
    const auto comes_later = [&](const PlacedMan& held) { return held.square > ghost.square; };
    const auto index = static_cast<std::size_t>(
        std::find_if(off_board.begin(), off_board.end(), comes_later) - off_board.begin());
    position.insert_off_board(index, ghost);
}

/// Brings up the topmost man under each empty square.
void raise_buried_men(Position& position) {
    for (std::size_t index = position.off_board().size(); index-- > 0;) {
        const PlacedMan held = position.off_board()[index];
        if (held.square == no_square || !position.at(held.square).is_empty()) continue;
        position.erase_off_board(index);
        position.add(held.square, held.man, EffectStyle::bracketed);
    }
}

/// The squares under which men wait; all if one of those is empty already.
SquareMask graves(const GeneralGame& game) {
    SquareMask squares;
    for (const PlacedMan& held : game.position().off_board()) {
        if (held.square == no_square) continue;
        if (game.position().at(held.square).is_empty()) return SquareMask::all();
        squares.insert(held.square);
    }
    return squares;
}

void keep_buried_men(RulesBuilder& builder, Man (*as_buried)(Man)) {
    if (std::exchange(builder.keeps_buried_men, true)) return;
    for (const PlacedMan& buried : builder.setting.diagram.buried) {
        const bool royal = builder.move_tables().walk(buried.man.kind()).role == Role::king;
        const Man man = royal ? buried.man.with(Attribute::royal) : buried.man;
        bury(builder.rules.start, {buried.square, as_buried(man)});
    }
}

Man as_haunting(Man man) { return man.without(Attribute::may_castle); }

Man as_ghost(Man man) { return as_haunting(man).with(Attribute::uncapturable); }

}  // namespace

void install_uncovering(RulesBuilder& builder) {
    keep_buried_men(builder, as_haunting);
    builder.add_effect(Phase::departure, [](MoveContext& play) { raise_buried_men(play.position); },
                       {.writes = Writes::nothing, .active_squares = graves});
}

void install_ghosts(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::ghost_chess, ConditionId::haunted_chess,
                                ConditionId::haaner_chess});
    for (const CirceFamily family : {CirceFamily::circe, CirceFamily::anticirce}) {
        if (const Condition* other = first_of_family(builder, family))
            RulesBuilder::exclude(condition, *other);
    }
    const auto as_buried = condition.is(ConditionId::ghost_chess) ? as_ghost : as_haunting;
    keep_buried_men(builder, as_buried);
    builder.add_effect(Phase::victim_rebirth,
                       [as_buried](MoveContext& play) {
                           if (play.move.captures()) {
                               bury(play.position, {play.move.victim, as_buried(play.victim)});
                           }
                           raise_buried_men(play.position);
                       },
                       {.writes = Writes::off_board, .active_squares = graves});
}

}  // namespace dawson
