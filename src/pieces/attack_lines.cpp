#include "pieces/attack_lines.hpp"

#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/off_ray_movegen.hpp"
#include "pieces/movegen/special_movegen.hpp"

namespace dawson {

std::vector<AttackLine> attack_lines(const MoveTables& move_tables, Kind kind,
                                     const MoveGenContext& context) {
    const Board& board = move_tables.board();
    const auto step = [&](Square from, Square to) {
        return board.coordinates(to) - board.coordinates(from);
    };
    std::vector<AttackLine> ways;
    MoveList moves;
    for (const Ray& ray : move_tables.rays(kind, context.side, context.start).rays) {
        const MoveComponent& component = move_tables.walk(kind).components[ray.component];
        const auto line = ray.line();
        moves.clear();
        follow_quirks(ray, component, board, context, moves);
        for (const Move& move : moves) {
            AttackLine& way = ways.emplace_back();
            way.first = step(context.start, ray.movement == Movement::leap ? move.to : line[0]);
            if (component.modifiers.turn != 0) {
                way.second = step(move.via, move.to);
            } else if (component.modifiers.path_shape != PathShape::straight && line.size() > 1) {
                way.second = step(line[0], line[1]);
            }
        }
    }
    moves.clear();
    add_roaming_moves(move_tables, kind, context, moves);
    for (const Move& move : moves) {
        ways.push_back({move.via == no_square ? Vector{} : signs_of(step(move.via, move.to))});
    }
    return ways;
}

}  // namespace dawson
