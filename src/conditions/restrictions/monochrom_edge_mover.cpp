// MonochromChess: a move keeps the colour of its square; BichromChess, it changes it.
// EdgeMover: a side's moves end on the edge of the board.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/square_geometry.hpp"

namespace dawson {

void install_square_colours(RulesBuilder& builder, const Condition& condition) {
    builder.require_finite(condition);
    const bool keeps = condition.is(ConditionId::monochrom_chess);
    const auto obeys = [board = builder.board(), keeps](Square from, Square to) {
        return (square_colour(board, from) == square_colour(board, to)) == keeps;
    };
    std::erase_if(builder.flags().castlings, [&](const Castling& castling) {
        return !obeys(castling.rook_from, castling.rook_to);
    });
    restrict_by_squares(builder, [obeys](Side, Square from, Square to) { return obeys(from, to); });
}

void install_edge_mover(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const Board& board = builder.board();
    const ShapeInfo& shape = shape_info(board.shape());
    SquareSet edge;
    for (Square square{}; square < board.finite_count(); square = Square{square + 1}) {
        const int file = board.file(square);
        const int rank = board.rank(square);
        if ((shape.files == Seam::edge && (file == 0 || file == board.width() - 1)) ||
            (shape.bottom == Seam::edge && rank == 0) ||
            (shape.top == Seam::edge && rank == board.height() - 1)) {
            edge.insert(square);
        }
    }
    if (edge.empty()) condition.refuse("needs a board with an edge");
    restrict_by_squares(builder, [edge, bound = condition.side()](Side side, Square, Square to) {
        return side != bound || edge.contains(to);
    });
}

}  // namespace dawson
