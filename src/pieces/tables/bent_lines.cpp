#include "pieces/tables/bent_lines.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "geometry/path_cursor.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

/// Repeats the steps up to the edge, until the cursor is back as it started, or for `limit`
/// squares.
Line repeat_steps(PathCursor cursor, const std::vector<Vector>& cycle, int limit) {
    const PathCursor start = cursor;
    Line line;
    do {
        for (const Vector& step : cycle) {
            if (cursor.step(step) == no_square) return line;
            line.push_back(cursor.square());
            if (std::ssize(line) == limit) return line;
        }
    } while (cursor != start);
    return line;
}

/// One square along the leap's longest axis.
Vector long_axis(const Vector& leap) {
    const auto shorter = [](int a, int b) { return std::abs(a) < std::abs(b); };
    const auto axis = std::max_element(leap.begin(), leap.end(), shorter) - leap.begin();
    Vector unit{};
    unit[axis] = signs_of(leap)[axis];
    return unit;
}

std::vector<Line> circles(const PathCursor& cursor, const Vector& step, std::vector<Vector> ring,
                          int range) {
    std::sort(ring.begin(), ring.end(), [](const Vector& a, const Vector& b) {
        return std::atan2(a[1], a[0]) < std::atan2(b[1], b[0]);
    });
    std::rotate(ring.begin(), std::find(ring.begin(), ring.end(), step), ring.end());
    // The last step would only close the circle.
    const int most = static_cast<int>(ring.size()) - 1;
    const int limit = range > 0 ? std::min(range, most) : most;
    Line left = repeat_steps(cursor, ring, limit);
    std::reverse(ring.begin() + 1, ring.end());
    return {std::move(left), repeat_steps(cursor, ring, limit)};
}

std::vector<Line> zigzags(const PathCursor& cursor, const MoveComponent& component,
                          const Vector& step, const std::vector<Vector>& steps) {
    std::vector<Line> lines;
    for (const Vector& zigzag_sum : orientations({component.modifiers.zigzag_sum}, 2)) {
        if (std::find(steps.begin(), steps.end(), zigzag_sum - step) == steps.end()) continue;
        lines.push_back(repeat_steps(cursor, {step, zigzag_sum - step}, component.range));
    }
    return lines;
}

Line cat(PathCursor cursor, const Vector& leap) {
    const Square landing = cursor.step(leap);
    if (landing == no_square) return {};
    Line line = repeat_steps(cursor, {long_axis(leap) * 2}, 0);
    line.insert(line.begin(), landing);
    return line;
}

/// Where a man goes whose next step would leave the board. Nothing if it is in a corner.
std::optional<Cursor> rebound(const Board& board, const Cursor& cursor, PathShape path_shape) {
    const Vector along_rank{cursor.heading[0], 0};
    const Vector along_file{0, cursor.heading[1]};
    const bool rank_is_open = board.leap(cursor.square, along_rank) != no_square;
    const Vector along = rank_is_open ? along_rank : along_file;
    const Vector inwards = along - cursor.heading;
    if (path_shape == PathShape::reflecting) return board.step({cursor.square, along + inwards});
    // The man slips one square along the edge. A seam that it crosses turns its heading over.
    const Square slipped = board.leap(cursor.square, along);
    if (slipped == no_square) return std::nullopt;
    const auto mirrored = board.step({cursor.square, along + inwards});
    return Cursor{slipped, mirrored ? mirrored->heading : along + inwards};
}

Line rebounding(const Board& board, const Cursor& start, const Modifiers& modifiers) {
    Line line;
    int bounces = 0;
    for (Cursor cursor = start; line.empty() || cursor != start;) {
        auto next = board.step(cursor);
        // A reflection on the man's own square would only repeat another of its lines.
        if (!next && line.empty() && modifiers.path_shape == PathShape::reflecting) break;
        if (!next && bounces++ < modifiers.bounces)
            next = rebound(board, cursor, modifiers.path_shape);
        // A rebound never makes a null move.
        if (!next || (bounces > 0 && next->square == start.square)) break;
        cursor = *next;
        line.push_back(cursor.square);
    }
    return line;
}

}  // namespace

std::vector<Line> bent_lines(const Board& board, Square from, const MoveComponent& component,
                             const Vector& step, const std::vector<Vector>& steps) {
    const PathCursor cursor(board, from);
    const PathShape path_shape = component.modifiers.path_shape;
    if (is_lame(path_shape)) {
        const Vector first = path_shape == PathShape::mao ? long_axis(step) : signs_of(step);
        return {repeat_steps(cursor, {first, step - first}, 2 * component.range)};
    }
    if (path_shape == PathShape::circle) return circles(cursor, step, steps, component.range);
    if (path_shape == PathShape::zigzag) return zigzags(cursor, component, step, steps);
    if (path_shape == PathShape::cat) return {cat(cursor, step)};
    return {rebounding(board, {from, step}, component.modifiers)};
}

}  // namespace dawson
