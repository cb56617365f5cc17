#pragma once

#include <cstdint>
#include <vector>

#include "core/square.hpp"

namespace dawson {

enum class MoveType : std::uint8_t {
    plain,
    long_step,  ///< A pawn passes squares, of which `via` is the first.
    castling,   ///< The king's move. `via` is the rook, `detail` the row of `RuleFlags::castlings`.
    special,    ///< Played by the condition that generated it, which `detail` identifies.
};

/// A move without its choices, such as the promotion: one `Move` stands for all four.
struct Move {
    Square from = no_square;
    Square to = no_square;
    Square victim = no_square;  ///< Where the captured man stands, which need not be `to`.
    Square via = no_square;     ///< The (last) hurdle of a hop; see also `MoveType`.
    MoveType type = MoveType::plain;
    bool en_passant = false;
    std::uint16_t detail = 0;

    [[nodiscard]] bool captures() const { return victim != no_square; }
    bool operator==(const Move&) const = default;
};

using MoveList = std::vector<Move>;

/// The pawn that can be taken en passant, and the squares that it passed.
struct EnPassant {
    Square pawn = no_square;
    Square first = no_square;
    Square last = no_square;

    /// The squares between `first` and `last` lie on their file, since only a straight step is
    /// long enough to pass more than two.
    [[nodiscard]] bool passed(Square square, int board_width) const {
        if (pawn == no_square) return false;
        if (square == first || square == last) return true;
        const auto width = static_cast<std::uint32_t>(board_width);
        return (square > first) != (square > last) && square % width == first % width;
    }
    bool operator==(const EnPassant&) const = default;
};

}  // namespace dawson
