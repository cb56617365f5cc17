#include "problem/twin_change.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "geometry/square_names.hpp"

namespace dawson {
namespace {

/// Takes the men off the squares, and returns them in the order of the squares.
std::vector<PlacedMan> remove_men(Diagram& diagram, const std::vector<Square>& squares) {
    std::unordered_map<Square, Man> removed;
    for (const Square square : squares) removed[square] = {};
    std::erase_if(diagram.men, [&](const PlacedMan& placed) {
        const auto found = removed.find(placed.square);
        if (found != removed.end()) found->second = placed.man;
        return found != removed.end();
    });
    std::vector<PlacedMan> men;
    for (const Square square : squares) {
        men.push_back({square, std::exchange(removed[square], {})});
        if (men.back().man.is_man()) continue;
        throw InputError("the twin needs a man on " + square_name(diagram.board, square) +
                         ", but that square is empty");
    }
    return men;
}

/// Returns the men that stood on those squares and have been replaced.
std::vector<PlacedMan> add_men(Diagram& diagram, const std::vector<PlacedMan>& men) {
    std::unordered_set<Square> taken;
    for (const PlacedMan& placed : men) {
        if (taken.insert(placed.square).second) continue;
        throw InputError("the twin puts two men on " + square_name(diagram.board, placed.square));
    }
    std::vector<PlacedMan> replaced;
    std::erase_if(diagram.men, [&](const PlacedMan& old) {
        if (taken.contains(old.square)) replaced.push_back(old);
        return taken.contains(old.square);
    });
    diagram.men.insert(diagram.men.end(), men.begin(), men.end());
    return replaced;
}

Vector transformed_point(const Board& board, BoardTransform transform, Vector point) {
    const int file = point[0];
    const int rank = point[1];
    const int far_file = board.width() - 1 - file;
    const int far_rank = board.height() - 1 - rank;
    switch (transform) {
        case BoardTransform::left_90: return {far_rank, file, point[2], point[3]};
        case BoardTransform::left_180: return {far_file, far_rank, point[2], point[3]};
        case BoardTransform::left_270: return {rank, far_file, point[2], point[3]};
        case BoardTransform::a1_h1: return {far_file, rank, point[2], point[3]};
        case BoardTransform::a1_a8: return {file, far_rank, point[2], point[3]};
        case BoardTransform::a1_h8: return {far_rank, far_file, point[2], point[3]};
        case BoardTransform::a8_h1: return {rank, file, point[2], point[3]};
    }
    return point;
}

void transform_men(const TwinChange& change, Diagram& diagram) {
    if (diagram.board.shape() == Shape::cube_surface) {
        throw InputError("a twin cannot rotate, mirror or shift the men on the board CubeSurface");
    }
    for (auto* men : {&diagram.men, &diagram.buried}) {
        for (PlacedMan& placed : *men)
            placed.square = transformed_square(change, diagram.board, placed.square);
    }
}

void substitute_kind(Diagram& diagram, Kind old_kind, Kind new_kind) {
    for (PlacedMan& placed : diagram.men) {
        if (placed.man.kind() == old_kind) placed.man = placed.man.with(new_kind);
    }
}

void reverse_colours(Diagram& diagram) {
    for (PlacedMan& placed : diagram.men) {
        placed.man = placed.man.with(reversed(placed.man.colour()));
    }
}

void reshape(Diagram& diagram, Shape shape) {
    const Board board = diagram.board.with_shape(shape);
    for (const PlacedMan& placed : diagram.men) {
        if (placed.square < board.square_count()) continue;
        throw InputError("the twin's board has no square " +
                         square_name(diagram.board, placed.square));
    }
    diagram.board = board;
}

}  // namespace

Square transformed_square(const TwinChange& change, const Board& board, Square square) {
    const auto point_of = [&](Square finite) {
        if (!board.at_infinity(finite)) return board.coordinates(finite);
        throw InputError("a twin that turns, mirrors or shifts has no meaning for " +
                         square_name(board, finite));
    };
    if (change.type == TwinType::shift) {
        const Vector offset = point_of(change.squares[1]) - point_of(change.squares[0]);
        const Square arrival = board.square_at(point_of(square) + offset);
        if (arrival != no_square) return arrival;
        throw InputError("the twin shifts " + square_name(board, square) + " off the board");
    }
    const BoardTransform transform = change.transform;
    const bool keeps_axes = transform == BoardTransform::left_180 ||
                            transform == BoardTransform::a1_h1 ||
                            transform == BoardTransform::a1_a8;
    if (!keeps_axes && board.width() != board.height()) {
        throw InputError("this twin swaps files and ranks, so it needs a square board");
    }
    return board.square_at(transformed_point(board, transform, point_of(square)));
}

void apply(TwinChange& change, Setting& setting) {
    Diagram& diagram = setting.diagram;
    const std::vector<Square>& squares = change.squares;
    switch (change.type) {
        case TwinType::move:
            change.men = remove_men(diagram, {squares[0]});
            change.replaced = add_men(diagram, {{squares[1], change.men[0].man}});
            return;
        case TwinType::exchange:
            change.men = remove_men(diagram, squares);
            add_men(diagram, {{squares[1], change.men[0].man}, {squares[0], change.men[1].man}});
            return;
        case TwinType::add: change.replaced = add_men(diagram, change.men); return;
        case TwinType::remove: change.men = remove_men(diagram, squares); return;
        case TwinType::substitute:
            return substitute_kind(diagram, change.kinds[0], change.kinds[1]);
        case TwinType::rotate:
        case TwinType::mirror:
        case TwinType::shift: return transform_men(change, diagram);
        case TwinType::polish: return reverse_colours(diagram);
        case TwinType::stipulation: setting.stipulation = change.stipulation; return;
        case TwinType::conditions: setting.conditions = change.conditions; [[fallthrough]];
        case TwinType::board: return reshape(diagram, change.shape.value_or(diagram.board.shape()));
    }
}

}  // namespace dawson
