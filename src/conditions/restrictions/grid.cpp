// Grid chess: the board is cut into cells, usually of two by two squares, and a move or check must
// leave its cell.

#include "conditions/restrictions/grid.hpp"

#include <cctype>
#include <cstddef>
#include <optional>
#include <string>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/square_geometry.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

GridCells regular_cells(const Board& board, const Condition& condition) {
    const bool both = condition.has(variants::diagonal_shift);
    const Vector shift{both || condition.has(variants::horizontal_shift) ? 1 : 0,
                       both || condition.has(variants::vertical_shift) ? 1 : 0};
    GridCells cells(board.finite_count());
    for (Square square{}; square < cells.size(); square = Square{square + 1}) {
        Vector point = board.coordinates(square) + shift;
        for (int& coordinate : point) coordinate /= 2;
        cells[square] = board.square_at(point);
    }
    return cells;
}

/// A line runs behind each file and rank that the text names, as in `bdf246`.
GridCells ruled_cells(const Condition& condition, const std::string& text) {
    GridCells cells(64);
    for (const unsigned char sign : text) {
        const int file = std::tolower(sign) - 'a';
        const int rank = sign - '1';
        const bool is_file = file >= 0 && file < 8;
        if (!is_file && (rank < 0 || rank >= 8)) {
            condition.refuse("needs files and ranks after 'Orthogonal', not '" + text + "'");
        }
        for (int square = 0; square < 64; ++square) {
            if (is_file ? square % 8 > file : square / 8 > rank) cells[square] += is_file ? 1 : 64;
        }
    }
    return cells;
}

/// Each text lists the squares of a cell; the squares left over form one more.
GridCells listed_cells(const Board& board, const Condition& condition, const Clause& lists) {
    GridCells cells(64);
    std::uint32_t cell = 0;
    for (const std::string& text : lists.texts) {
        ++cell;
        for (std::size_t at = 0; at < text.size(); at += 2) {
            const std::optional<Square> square = find_square(board, text.substr(at, 2));
            if (!square) condition.refuse("needs squares after 'Irregular', not '" + text + "'");
            cells[*square] = cell;
        }
    }
    return cells;
}

}  // namespace

GridCells grid_cells(const RulesBuilder& builder, const Condition& condition) {
    if (condition.has(variants::grid_line)) condition.refuse("is not played with 'GridLine'");
    const Clause* ruled = condition.variant(variants::orthogonal);
    const Clause* listed = condition.variant(variants::irregular);
    if (ruled == nullptr && listed == nullptr) return regular_cells(builder.board(), condition);
    builder.require_8x8(condition);
    return ruled != nullptr ? ruled_cells(condition, ruled->texts.at(0))
                            : listed_cells(builder.board(), condition, *listed);
}

void install_grid(RulesBuilder& builder, const Condition& condition) {
    builder.require_finite(condition);
    restrict_by_squares(builder,
                        [cells = grid_cells(builder, condition)](Side, Square from, Square to) {
                            return cells[from] != cells[to];
                        });
}

}  // namespace dawson
