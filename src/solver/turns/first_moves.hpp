#pragma once

#include <cstddef>
#include <vector>

#include "problem/options.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {

/// A first move with its number in Popeye, which also counts moves that leave the mover in check.
struct NumberedMove {
    Turn turn;
    int number = 0;
    bool is_legal = true;
};

/// Whether StartMoveNumber or UpToMoveNumber leaves out first moves.
inline bool picks_first_moves(const Options& options) {
    return !options.start_move_number.empty() || !options.up_to_move_number.empty();
}

/// Numbers a page of first moves, and returns those that the options leave in. Moves into check are
/// counted only where all legal turns fit on one page.
std::vector<NumberedMove> number_first_moves(GeneralGame& game, const TurnPage& page,
                                             std::size_t page_number, const Options& options);

}  // namespace dawson
