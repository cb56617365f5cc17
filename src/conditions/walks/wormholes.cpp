// Wormholes: a man that moves to one of the listed squares comes out on another that is empty.
// With none empty it can neither move nor check there. On its home rank a pawn still checks, and it
// can move from a wormhole there.

#include <algorithm>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/home_rank_pawns.hpp"
#include "conditions/common/square_geometry.hpp"

namespace dawson {
namespace {

void transfer(MoveContext& play, const std::vector<Square>& exits) {
    if (std::ranges::count(exits, play.at) == 0) return;
    // The choice is among all the wormholes, so that it means the same one in every position.
    const Square exit = exits[play.choose(exits.size())];
    const bool changes_nothing =
        exit == play.move.from && !play.move.captures() && !has_changed_kind(play);
    if (changes_nothing || !play.position.at(exit).is_empty()) {
        play.reject();
        return;
    }
    play.position.move(play.at, exit, EffectStyle::bracketed);
    play.at = exit;
    play.promote(play.at, play.side);
    play.renew_castling(play.at);
}

}  // namespace

void install_wormholes(RulesBuilder& builder, const Condition& condition) {
    const SquareSet wormholes = set_of(condition.squares);
    builder.restrict(Purpose::observation, Purpose::move,
                     [=](GeneralGame& game, const Mover&, const Move& move) {
                         return !wormholes.contains(move.to) || wormholes.any_of([&](Square exit) {
                             return exit != move.to && (exit == move.from || exit == move.victim ||
                                                        game.position().at(exit).is_empty());
                         });
                     });
    // Another condition might shift the mover onto a wormhole.
    EffectScope scope;
    if (builder.conditions.size() == 1) scope.squares = wormholes.mask();
    builder.add_effect(
        Phase::transfer,
        [exits = wormholes.to_vector()](MoveContext& play) { transfer(play, exits); }, scope);
    let_home_rank_pawns_check(builder);
    builder.add_wrapper(
        Layer::chosen_walk,
        [=](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            inner(mover, moves);
            if (wormholes.contains(mover.start)) add_home_rank_moves(game, mover, moves);
        },
        {.men = men_whose_walk(builder, [](const Walk& walk) { return walk.is_pawn(); }),
         .first = Purpose::move});
}

}  // namespace dawson
