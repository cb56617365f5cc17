#include "geometry/path_cursor.hpp"

#include <algorithm>
#include <cstdlib>

namespace dawson {
namespace {

/// The places along one axis where the copies of a square can lie once the board is unrolled.
std::vector<int> offsets_to(int from, int to, int extent) {
    std::vector<int> offsets;
    for (const int image : {to, extent - 1 - to, (to + extent / 2) % extent}) {
        for (const int offset : {image - from - extent, image - from, image - from + extent}) {
            const bool known = std::find(offsets.begin(), offsets.end(), offset) != offsets.end();
            if (!known && std::abs(offset) < extent) offsets.push_back(offset);
        }
    }
    return offsets;
}

}  // namespace

Square PathCursor::step(const Vector& vector) {
    if (square_ == no_square || board_->at_infinity(square_)) return square_ = no_square;
    if (board_->shape() == Shape::flat) return square_ = board_->leap(square_, vector);
    Vector point = board_->coordinates(square_);
    for (int axis = 0; axis < max_axes; ++axis) point[axis] += vector[axis] * mirror_[axis];
    fold(shape_info(board_->shape()), board_->width(), board_->height(), point, mirror_);
    return square_ = board_->square_at(point);
}

bool is_on_edge(const Board& board, Square square) {
    const auto leaves = [&](const Vector& step) {
        return board.leap(square, step) == no_square || board.leap(square, -step) == no_square;
    };
    return leaves({1, 0}) || leaves({0, 1});
}

std::vector<Vector> leaps_between(const Board& board, Square from, Square to) {
    const Vector start = board.coordinates(from);
    const Vector end = board.coordinates(to);
    if (board.shape() == Shape::flat) return {end - start};
    std::vector<Vector> leaps;
    const std::vector<int> rises = offsets_to(start[1], end[1], board.height());
    for (const int run : offsets_to(start[0], end[0], board.width())) {
        for (const int rise : rises) {
            if (board.leap(from, {run, rise}) == to) leaps.push_back({run, rise});
        }
    }
    return leaps;
}

}  // namespace dawson
