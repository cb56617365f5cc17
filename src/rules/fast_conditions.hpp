#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/side.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

struct Rules;

/// The commonest conditions, described a second time as data that fits in tables. The general game
/// ignores it. With `Guarantee::fast_form`, the bitboard game can play the rules from it.
struct FastConditions {
    /// Where, and as what, a man comes back after a capture on the square; maybe on `no_square`.
    using Rebirth = std::function<PlacedMan(const Rules&, PlacedMan)>;

    /// A victim comes back if its square is empty.
    Rebirth victims;
    bool victims_go_to_departure = false;  ///< The square is always the one that the captor left.

    /// A captor goes to its square, which must be empty, for a check too.
    Rebirth captors;
    bool captors_must_leave = false;  ///< The square must not be the one that it has arrived on.
    bool royal_captors_stay = false;

    /// A captor goes on by a quiet move of its victim; a pawn never to its home rank.
    bool captors_move_on = false;
    /// A captor that is not royal changes sides.
    bool captors_change_sides = false;

    /// The kind of enemy whose attack keeps the man from moving and checking, or `Kind::none`.
    std::function<Kind(Man)> paralyser;
    /// Whether a move or check must end next to another man, or must not.
    std::optional<bool> contact;
    /// Each says whether a side's move or check may lead from the one square to the other.
    std::vector<std::function<bool(Side, Square, Square)>> allowed_moves;

    /// 1 for a side that must play a longest legal move, -1 for a shortest.
    BySide<int> length_sign;
};

}  // namespace dawson
