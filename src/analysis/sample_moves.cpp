#include "analysis/sample_moves.hpp"

#include "conditions/make_rules.hpp"
#include "rules/general_game.hpp"

namespace dawson {
namespace {

SampleMoves sample_moves_on(const Board& board, Kind kind) {
    Setting setting{.diagram = {board}};
    std::vector<PlacedMan>& men = setting.diagram.men;
    const Vector home = board.is_8x8() ? Vector{3, 3} : Vector{1, 1, 1};
    men.push_back({board.square_at(home), Man(Colour::white, kind)});
    // Hurdles and victims on rook, bishop and knight lines, near and far.
    for (const Vector& point :
         {Vector{3, 5}, Vector{4, 4}, Vector{1, 1}, Vector{5, 2}, Vector{1, 3}}) {
        if (board.is_8x8()) men.push_back({board.square_at(point), Man(Colour::black, Kind::pawn)});
    }
    SampleMoves sample{setting.diagram};
    for (const Turn& turn : GeneralGame(make_rules(setting, {})).legal_turns()) {
        const Move& move = turn.steps.front().move;
        sample.destinations.push_back(move.to);
        if (move.captures()) sample.victims.push_back(move.victim);
    }
    return sample;
}

}  // namespace

std::optional<SampleMoves> sample_moves(Kind kind) {
    for (const Board& board : {Board(), Board({3, 3, 3}, Shape::flat)}) {
        try {
            SampleMoves sample = sample_moves_on(board, kind);
            if (!sample.destinations.empty()) return sample;
        } catch (const InputError&) {
            continue;  // The man has no meaning on this board.
        }
    }
    return std::nullopt;
}

}  // namespace dawson
