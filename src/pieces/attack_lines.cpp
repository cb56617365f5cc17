#include "pieces/attack_lines.hpp"

#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/multi_leg_and_equihopper_movegen.hpp"
#include "pieces/movegen/special_movegen.hpp"

namespace dawson {

std::vector<AttackLine> attack_lines(const MoveTables& move_tables, Kind kind,
                                     const MoveGenContext& context) {
    const Board& board = move_tables.board();
    const auto step = [&](Square from, Square to) {
        return board.coordinates(to) - board.coordinates(from);
    };
    std::vector<AttackLine> lines;
    MoveList moves;
    for (const Ray& ray : move_tables.rays(kind, context.side, context.start).rays) {
        if ((ray.capture_filter >> context.target % 64 & 1U) == 0) continue;
        const MoveComponent& component = move_tables.walk(kind).components[ray.component];
        const auto line = ray.line();
        moves.clear();
        add_special_moves(ray, component, board, context, moves);
        for (const Move& move : moves) {
            AttackLine& attack = lines.emplace_back();
            attack.first = step(context.start, ray.movement == Movement::leap ? move.to : line[0]);
            if (component.modifiers.turn != 0) {
                attack.second = step(move.via, move.to);
            } else if (component.modifiers.path_shape != PathShape::straight && line.size() > 1) {
                attack.second = step(line[0], line[1]);
            }
        }
    }
    moves.clear();
    const auto rays_from = [&](Square from) -> const SquareRays& {
        return move_tables.rays(kind, context.side, from);
    };
    add_off_ray_moves(board, move_tables.walk(kind), rays_from, context, moves);
    for (const Move& move : moves) {
        lines.push_back({move.via == no_square ? Vector{} : signs_of(step(move.via, move.to))});
    }
    return lines;
}

}  // namespace dawson
