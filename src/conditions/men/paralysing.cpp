// A paralysing man never captures or checks. An enemy that it attacks can do nothing but paralyse.
// A side whose every move, legal or not, is that of a paralysed man is stalemated even in check.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"

namespace dawson {
namespace {

bool is_paralysed(GeneralGame& game, const Mover& mover) {
    const Side enemy = opponent(mover.side);
    const Placement& placement = game.position().placement();
    return any_man_in_range(game, mover.home, enemy, [&](Square from) {
        return placement.at(from).has(Attribute::paralysing) &&
               game.observes(from, enemy, mover.home, Purpose::geometry);
    });
}

/// The moves that the side to move would have if no man were paralysing.
void add_moves_without_paralysis(GeneralGame& game, MoveList& moves) {
    Position& position = game.position();
    const ScopedUndo undo_scope(position);
    const SquareSet men = position.occupied();
    men.for_each([&](Square square) {
        const Man man = position.at(square);
        if (man.has(Attribute::paralysing))
            position.change(square, man.without(Attribute::paralysing));
    });
    game.add_permitted_moves(moves);
}

bool is_suffocated(GeneralGame& game) {
    GeneralGame::MoveBuffer moves = game.move_buffer();
    const auto can_move = [&](Square from) {
        game.add_moves(game.mover_at(from, game.turn()), moves);
        return !moves.empty();
    };
    if (game.position().men(game.turn()).any_of(can_move)) return false;
    game.add_permitted_moves(moves);
    if (!moves.empty()) return false;
    add_moves_without_paralysis(game, moves);
    return !moves.empty() && std::all_of(moves.begin(), moves.end(), [&](const Move& move) {
        return move.from != no_square && is_paralysed(game, game.mover_at(move.from, game.turn()));
    });
}

}  // namespace

bool install_paralysing(RulesBuilder& builder) {
    if (!builder.claim(Attribute::paralysing)) return false;
    builder.restrict(Purpose::observer, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Man man = game.position().at(mover.home);
                         if (man.has(Attribute::paralysing) && move.captures()) return false;
                         return !is_paralysed(game, mover);
                     });
    builder.hooks().mates.emplace_back(
        [](GeneralGame& game, bool plain) { return plain && !is_suffocated(game); });
    builder.hooks().stalemates.emplace_back(
        [](GeneralGame& game, bool plain) { return plain || is_suffocated(game); });
    return true;
}

}  // namespace dawson
