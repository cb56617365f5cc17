#pragma once

#include "pieces/move_tables.hpp"
#include "rules/hooks.hpp"

namespace dawson {

inline bool is_on_home_rank(const Board& board, Side side, Square square) {
    return !board.at_infinity(square) && board.rank_for(side, square) == 0;
}

/// The squares on which `add_home_rank_moves` could let the kind capture.
SquareMask home_rank_attacks(const MoveTables& tables, Kind kind, Side side, Square from);

class RulesBuilder;

/// On the orthodox board a pawn cannot move from its home rank. A condition that brings pawns there
/// may let them capture from it, and step up to `steps` squares.
void free_home_rank_pawns(RulesBuilder& builder, int steps = 1);

/// Such pawns still cannot move, but they check and observe, as Popeye has it under some
/// conditions.
void let_home_rank_pawns_check(RulesBuilder& builder);

/// Appends the steps and captures, if the mover is a pawn on its home rank.
void add_home_rank_moves(GeneralGame& game, const Mover& mover, MoveList& moves, int steps = 1);

}  // namespace dawson
