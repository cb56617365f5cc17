#include "pieces/ways.hpp"

#include "pieces/feats.hpp"
#include "pieces/quirks.hpp"
#include "pieces/roaming.hpp"

namespace dawson {

std::vector<Way> ways_of_attack(const Atlas& atlas, Kind kind, const Outlook& outlook) {
    const Board& board = atlas.board();
    const auto step = [&](Square from, Square to) {
        return board.coordinates(to) - board.coordinates(from);
    };
    std::vector<Way> ways;
    MoveList moves;
    for (const Track& track : atlas.tracks(kind, outlook.side, outlook.start).tracks) {
        const Gait& gait = atlas.walk(kind).gaits[track.gait];
        const auto line = track.line();
        moves.clear();
        follow_quirks(track, gait, board, outlook, moves);
        for (const Move& move : moves) {
            Way& way = ways.emplace_back();
            way.first = step(outlook.start, track.manner == Manner::leap ? move.to : line[0]);
            if (gait.quirks.turn != 0) {
                way.second = step(move.via, move.to);
            } else if (gait.quirks.course != Course::straight && line.size() > 1) {
                way.second = step(line[0], line[1]);
            }
        }
    }
    moves.clear();
    add_roaming_moves(atlas, kind, outlook, moves);
    for (const Move& move : moves) {
        ways.push_back({move.via == no_square ? Vector{} : signs_of(step(move.via, move.to))});
    }
    return ways;
}

}  // namespace dawson
