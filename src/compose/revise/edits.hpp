#pragma once

#include <vector>

#include "problem/twin_change.hpp"

// The changes that can be made to a setting. None puts a pawn on an end rank or takes off a king.

namespace dawson {

/// Remove, move, replace or add one man. New men are orthodox, or fairy ones that it has already.
std::vector<TwinChange> changes_of_one_man(const Setting& setting);

/// Every shift that keeps the men on the board.
std::vector<TwinChange> shifts_of(const Setting& setting);

/// Remove one man, or replace it with a lighter one.
std::vector<TwinChange> lightenings_of(const Setting& setting);

/// Everything that one line of `Twin` can do, the stipulation aside.
std::vector<TwinChange> twinnings_of(const Setting& setting);

/// Where a shift, turn or mirror takes the square; `no_square` if nowhere.
Square image_under(const TwinChange& change, const Board& board, Square square);

/// Whether they concern different squares.
bool are_independent(const TwinChange& one, const TwinChange& other);

/// Makes the changes; false if one cannot be made, or leaves a pawn on an end rank.
bool try_changes(std::vector<TwinChange>& changes, Setting& setting);

}  // namespace dawson
