#pragma once

#include "core/side.hpp"
#include "core/square.hpp"
#include "core/square_set.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/movegen/move.hpp"

namespace dawson {

/// The board as one man sees it when it is about to walk.
struct MoveGenContext {
    const Man* cells = nullptr;  ///< Indexed by square.
    Side side = Side::white;
    Square home = no_square;  ///< Where the man stands. It is lifted, so that cell counts as empty.
    Square start = no_square;  ///< Where it sets out: `home`, unless a condition says otherwise.
    /// If set, the question is only whether the man could capture on this square, which counts as
    /// holding an enemy whatever is there. No other moves are listed.
    Square prey = no_square;
    EnPassant en_passant;
    /// The cells that are not empty. Without it, men that use any hurdle search the whole board.
    const SquareSet* occupied = nullptr;

    [[nodiscard]] bool is_attack_query() const { return prey != no_square; }
    [[nodiscard]] bool is_vacant(Square square) const {
        return (cells[square].is_empty() || square == home) && square != prey;
    }
    /// Whether a man stands there, as a hurdle must. A hole is neither vacant nor a man.
    [[nodiscard]] bool is_man(Square square) const {
        return (cells[square].is_man() && square != home) || square == prey;
    }
    [[nodiscard]] bool is_victim(Square square) const {
        if (is_attack_query()) return square == prey;
        return cells[square].belongs_to(opponent(side)) && square != home;
    }
};

}  // namespace dawson
