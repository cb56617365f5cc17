// Conditions that look only at where a move starts and ends.

#include "conditions/common/declare_fast.hpp"
#include "conditions/common/square_geometry.hpp"

namespace dawson {

void install_square_colours(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_finite(use);
    const bool keeps = use.word == "MonochromChess";
    const auto obeys = [board = builder.board(), keeps](Square from, Square to) {
        return (shade_of(board, from) == shade_of(board, to)) == keeps;
    };
    std::erase_if(builder.flags().castlings, [&](const Castling& castling) {
        return !obeys(castling.rook_from, castling.rook_to);
    });
    restrict_lanes(builder, [obeys](Side, Square from, Square to) { return obeys(from, to); });
}

void install_edge_mover(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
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
    if (edge.empty()) RulesBuilder::refuse(use, "needs a board with an edge");
    restrict_lanes(builder, [edge, bound = side_named(use)](Side side, Square, Square to) {
        return side != bound || edge.contains(to);
    });
}

void install_no_capture(RulesBuilder& builder, const ConditionUse& use) {
    const BySide<bool> bound{{use.word != "NoBlackCapture", use.word != "NoWhiteCapture"}};
    builder.restrict(Purpose::move, Purpose::move,
                     [bound](GeneralGame&, const Mover& mover, const Move& move) {
                         return !bound[mover.side] || !move.captures();
                     });
}

}  // namespace dawson
