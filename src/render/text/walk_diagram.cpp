#include "render/text/walk_diagram.hpp"

#include "render/text/board_text.hpp"

namespace dawson {

std::string walk_diagram(const SampleMoves& sample) {
    const Diagram& diagram = sample.diagram;
    SquareLabels labels;
    for (const Square square : sample.destinations) labels[square] = "*";
    for (const PlacedMan& placed : diagram.men) labels[placed.square] = "-P";
    for (const Square square : sample.victims) labels[square] = "x-P";
    const PlacedMan& mover = diagram.men.front();
    labels[mover.square] = diagram.piece_types.code(mover.man.kind(), Language::english);
    return board_text(diagram.board, labels) +
           "  * it can move here    x it can capture this man\n";
}

}  // namespace dawson
