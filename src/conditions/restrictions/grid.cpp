// Grid chess: the board is cut into cells, usually of two by two squares, and a move or check must
// leave its cell.

#include "conditions/restrictions/grid.hpp"

#include <algorithm>
#include <cctype>

#include "conditions/common/declare_fast.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

GridCells regular_cells(const Board& board, const ConditionUse& use) {
    const bool both = use.has("DiagonalShift");
    const Vector shift{both || use.has("HorizontalShift") ? 1 : 0,
                       both || use.has("VerticalShift") ? 1 : 0};
    GridCells cells(board.finite_count());
    for (Square square{}; square < cells.size(); square = Square{square + 1}) {
        Vector point = board.coordinates(square) + shift;
        for (int& coordinate : point) coordinate /= 2;
        cells[square] = board.square_at(point);
    }
    return cells;
}

/// A line runs behind each file and rank that the text names, as in `bdf246`.
GridCells ruled_cells(const ConditionUse& use, const std::string& text) {
    GridCells cells(64);
    for (const unsigned char sign : text) {
        const int file = std::tolower(sign) - 'a';
        const int rank = sign - '1';
        const bool is_file = file >= 0 && file < 8;
        if (!is_file && (rank < 0 || rank >= 8)) {
            RulesBuilder::refuse(use,
                                 "needs files and ranks after 'Orthogonal', not '" + text + "'");
        }
        for (int square = 0; square < 64; ++square) {
            if (is_file ? square % 8 > file : square / 8 > rank) cells[square] += is_file ? 1 : 64;
        }
    }
    return cells;
}

/// Each text lists the squares of a cell; the squares left over form one more.
GridCells listed_cells(const Board& board, const ConditionUse& use, const Clause& lists) {
    GridCells cells(64);
    std::uint32_t cell = 0;
    for (const std::string& text : lists.texts) {
        ++cell;
        for (std::size_t at = 0; at < text.size(); at += 2) {
            const std::optional<Square> square = find_square(board, text.substr(at, 2));
            if (!square)
                RulesBuilder::refuse(use, "needs squares after 'Irregular', not '" + text + "'");
            cells[*square] = cell;
        }
    }
    return cells;
}

}  // namespace

GridCells grid_cells(const RulesBuilder& builder, const ConditionUse& use) {
    if (use.has("GridLine")) RulesBuilder::refuse(use, "is not played with 'GridLine'");
    const Clause* ruled = use.variant("Orthogonal");
    const Clause* listed = use.variant("Irregular");
    if (ruled == nullptr && listed == nullptr) return regular_cells(builder.board(), use);
    builder.require_8x8(use);
    return ruled != nullptr ? ruled_cells(use, ruled->texts.at(0))
                            : listed_cells(builder.board(), use, *listed);
}

void install_grid(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_finite(use);
    restrict_lanes(builder, [cells = grid_cells(builder, use)](Side, Square from, Square to) {
        return cells[from] != cells[to];
    });
}

}  // namespace dawson
