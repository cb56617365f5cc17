#pragma once

#include <concepts>

#include "core/key.hpp"
#include "core/side.hpp"
#include "problem/goal.hpp"
#include "rules/rule_flags.hpp"

namespace dawson {

/// What the search needs of a game. A game is one position that is changed and put back.
///
/// - `candidates` gives a sortable range of `Move`s. Each legal turn starts with one of them.
/// - `any_outcome(move, visit)` plays each legal turn that starts with the candidate (there may be
///   none, or several), calls `visit` there, and takes it back. It stops when `visit` says true.
/// - `after_skipped_turn(visit)` does the same for going without a turn, as in series play.
/// - `reached(goal)` judges the turn just played, for the side that played it.
template <class G>
concept Game = requires(G game, typename G::Move move, bool (*visit)(), Side side, Goal goal) {
    { game.turn() } -> std::same_as<Side>;
    { game.key() } -> std::convertible_to<Key>;
    { *game.candidates().begin() } -> std::convertible_to<typename G::Move>;
    { game.any_outcome(move, visit) } -> std::same_as<bool>;
    { game.after_skipped_turn(visit) } -> std::same_as<bool>;
    { game.has_move() } -> std::same_as<bool>;
    { game.in_check(side) } -> std::same_as<bool>;
    { game.reached(goal) } -> std::same_as<bool>;
    { game.result() } -> std::same_as<GameResult>;
};

}  // namespace dawson
