// BackHome: a side that can legally move a man to the square on which it began must do so. While it
// can, its other men give no check.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

bool goes_home(const GeneralGame& game, const Move& move) {
    return move.from != no_square && move.from != move.to &&
           game.rules().origin_of(game.position().at(move.from)) == move.to;
}

/// Whether a move is legal depends on this in turn. That ends, since each step takes a man home.
bool can_go_home(GeneralGame& game, Side side) {
    Position& position = game.position();
    const ScopedUndo undo_scope(position);
    position.set_turn(side);
    GeneralGame::MoveBuffer moves = game.move_buffer();
    position.men(side).for_each([&](Square from) {
        const Square home = game.rules().origin_of(position.at(from));
        if (home != from && home != no_square) game.add_moves(game.mover_at(from, side), moves);
    });
    game.add_special_moves(moves);
    return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
        return goes_home(game, move) && game.is_legal(move);
    });
}

void keep_moves_home(GeneralGame& game, MoveList& moves) {
    const auto is_forced = [&](const Move& move) {
        return goes_home(game, move) && game.is_legal(move);
    };
    if (std::any_of(moves.begin(), moves.end(), is_forced))
        std::erase_if(moves, [&](const Move& move) { return !goes_home(game, move); });
}

}  // namespace

void install_back_home(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.flags().tracks_origins = true;
    // Any other rule chooses among the moves that are left.
    auto& preferences = builder.hooks().preferences;
    preferences.emplace(preferences.begin(), keep_moves_home);
    builder.restrict(Purpose::check, Purpose::check,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         return goes_home(game, move) || !can_go_home(game, mover.side);
                     });
}

}  // namespace dawson
