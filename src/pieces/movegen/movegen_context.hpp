#pragma once

#include "core/read_set.hpp"
#include "core/side.hpp"
#include "core/square.hpp"
#include "core/square_set.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/movegen/move.hpp"

namespace dawson {

/// What the move generator needs to know of a position, for one man. The generator reads the
/// position only through the member functions, which record what they read.
struct MoveGenContext {
    const Man* cells = nullptr;  ///< Indexed by square.
    Side side = Side::white;
    Square home = no_square;   ///< Where the man stands. That square counts as empty.
    Square start = no_square;  ///< Where its rays start: `home`, except as in Mars Circe.
    /// If set, this is an attack query: only the captures on this square are generated, and it
    /// counts as holding an enemy whatever stands there.
    Square target = no_square;
    EnPassant en_passant_right;
    /// The cells that are not empty. If null, a man like the equihopper scans the board for
    /// hurdles.
    const SquareSet* occupied_cells = nullptr;
    ReadSet* reads = nullptr;  ///< Null if nothing is recorded.

    [[nodiscard]] Man at(Square square) const {
        if (reads != nullptr) reads->cells.insert(square);
        return cells[square];
    }
    [[nodiscard]] const EnPassant& en_passant() const {
        // An attack query takes en passant only if the pawn stands on its target.
        if (reads != nullptr && is_attack_query()) reads->cells.insert(target);
        if (reads != nullptr && !is_attack_query()) reads->en_passant = true;
        return en_passant_right;
    }
    [[nodiscard]] const SquareSet* occupied() const {
        if (reads != nullptr) reads->men = {{true, true}};
        return occupied_cells;
    }

    [[nodiscard]] bool is_attack_query() const { return target != no_square; }
    [[nodiscard]] bool is_vacant(Square square) const {
        return (at(square).is_empty() || square == home) && square != target;
    }
    /// Whether a man stands there, as a hurdle must. A hole is neither vacant nor a man.
    [[nodiscard]] bool is_man(Square square) const {
        return (at(square).is_man() && square != home) || square == target;
    }
    [[nodiscard]] bool is_victim(Square square) const {
        if (is_attack_query()) return square == target;
        return at(square).belongs_to(opponent(side)) && square != home;
    }
};

}  // namespace dawson
