#include "render/text/walk_diagram.hpp"

#include "conditions/make_rules.hpp"
#include "render/text/board_text.hpp"
#include "rules/general_game.hpp"

namespace dawson {
namespace {

/// Where the man goes from d4, or from the middle of a cube; empty if it has no move there.
SquareLabels walk_labels(Kind kind, const Board& board) {
    Setting setting{.diagram = {board}};
    std::vector<PlacedMan>& men = setting.diagram.men;
    const Square home = board.square_at(board.is_8x8() ? Vector{3, 3} : Vector{1, 1, 1});
    men.push_back({home, Man(Colour::white, kind)});
    // Hurdles and victims on rook, bishop and knight lines, near and far.
    for (const Vector& point :
         {Vector{3, 5}, Vector{4, 4}, Vector{1, 1}, Vector{5, 2}, Vector{1, 3}}) {
        if (board.is_8x8()) men.push_back({board.square_at(point), Man(Colour::black, Kind::pawn)});
    }
    GeneralGame game(make_rules(setting, {}));
    const std::vector<Turn> turns = game.legal_turns();
    if (turns.empty()) return {};
    SquareLabels labels;
    for (const PlacedMan& placed : men) labels[placed.square] = "-P";
    for (const Turn& turn : turns) {
        const Move& move = turn.steps.front().move;
        labels.emplace(move.to, "*");
        if (move.captures()) labels[move.victim] = "x-P";
    }
    labels[home] = setting.diagram.piece_types.code(kind, Language::english);
    return labels;
}

}  // namespace

std::string walk_diagram(Kind kind) {
    for (const Board& board : {Board(), Board({3, 3, 3}, Shape::flat)}) {
        try {
            const SquareLabels labels = walk_labels(kind, board);
            if (labels.empty()) continue;
            return board_text(board, labels) +
                   "  * it can move here    x it can capture this man\n";
        } catch (const InputError&) {
            continue;  // The man has no meaning on this board.
        }
    }
    return {};
}

}  // namespace dawson
