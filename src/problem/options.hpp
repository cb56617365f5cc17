#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/side.hpp"
#include "core/square.hpp"

namespace dawson {

/// What the play before the diagram allows: castling, en passant, and a side without a king.
struct Rights {
    BySide<bool> kingless;            ///< NoWK, NoBK.
    std::vector<Square> no_castling;  ///< Men that have moved.
    /// The pawn's last move: its origin, the squares that it passed, and its arrival. A single
    /// square is the one that it passed.
    std::vector<Square> en_passant;
    /// A white and a black rook, of which only the first to castle may.
    std::vector<std::pair<Square, Square>> exclusive_castlings;

    bool operator==(const Rights&) const = default;
};

struct NonTrivial {
    int allowed = 0;         ///< How many further non-trivial defences White may grant in all.
    int trivial_length = 0;  ///< A defence is trivial if it loses within this many moves.
};

/// The words after `Option`.
struct Options {
    Rights rights;

    // Which play is asked for.
    bool set_play = false;
    bool white_to_play = false;
    bool post_key_play = false;
    bool duplex = false;
    bool half_duplex = false;
    bool quodlibet = false;
    bool goal_is_end = false;
    bool null_moves = false;
    bool tries = false;
    std::optional<int> defences;  ///< The most refutations that a try may have.

    // How the play is shown.
    bool variations = false;
    bool no_threat = false;
    bool no_short_variations = false;
    bool no_trivial_tries = false;
    bool mates_in_one = false;
    bool move_numbers = false;
    bool no_board = false;
    bool suppress_grid = false;
    bool write_grid = false;
    int beeps = 0;

    // What narrows the search.
    std::optional<int> max_threat;
    std::optional<int> max_flights;
    std::optional<NonTrivial> non_trivial;
    std::optional<int> max_solutions;
    std::optional<int> max_seconds;
    std::vector<int> start_move_number;  ///< One number a ply.
    std::vector<int> up_to_move_number;
    bool stop_on_short_solutions = false;

    // Kept only to be written back; they never change the answer.
    bool keep_mating_piece = false;
    bool intelligent = false;
};

}  // namespace dawson
