#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "render/svg/svg_board.hpp"

namespace dawson {
namespace {

using Stroke = std::vector<SvgPoint>;

/// The shortest of the leaps that leads from one square to the other.
std::optional<Vector> leap_between(const Board& board, Square from, Square to,
                                   const std::vector<Vector>& leaps) {
    std::optional<Vector> best;
    for (const Vector& leap : leaps) {
        if (board.leap(from, leap) != to) continue;
        if (!best || squared_length(leap) < squared_length(*best)) best = leap;
    }
    return best;
}

/// The leap of this step, if it passes over a seam.
std::optional<Vector> seam_leap(const Board& board, Square from, Square to, const Route& route) {
    if (board.at_infinity(from) || board.at_infinity(to)) return std::nullopt;
    auto leap = leap_between(board, from, to, route.leaps);
    // A bent line, such as the mao's, is made of a king's steps.
    if (!leap) leap = leap_between(board, from, to, orientations({{1}, {1, 1}}, 2));
    if (leap && board.square_at(board.coordinates(from) + *leap) == to) return std::nullopt;
    return leap;
}

/// The point just outside the board at which a line from the square leaves it.
SvgPoint beyond_edge(const BoardLayout& layout, Square square, const Vector& heading) {
    constexpr double overshoot = 0.2;
    const Board& board = layout.board();
    const Vector point = board.coordinates(square);
    double share = 1;
    for (const int axis : {0, 1}) {
        if (heading[axis] == 0) continue;
        const int room = heading[axis] < 0 ? point[axis] : board.extent(axis) - 1 - point[axis];
        share = std::min(share, (room + 0.5 + overshoot) / std::abs(heading[axis]));
    }
    const SvgPoint centre = layout.centre(square);
    return {centre.x + share * heading[0] * BoardLayout::cell,
            centre.y - share * heading[1] * BoardLayout::cell};
}

/// Keeps the end of an arrow clear of the man that stands there.
void shorten_end(SvgPoint& end, SvgPoint towards, double distance) {
    const double length = std::hypot(towards.x - end.x, towards.y - end.y);
    if (length <= distance) return;
    end = {end.x + (towards.x - end.x) * distance / length,
           end.y + (towards.y - end.y) * distance / length};
}

/// The step with which a line leaves the board towards a square at infinity. `finite` holds the
/// line's squares on the board, and ends with the one at that edge.
Vector heading_to_infinity(const Board& board, const std::vector<Square>& finite, Square infinity) {
    if (finite.size() > 1) {
        return signs_of(board.coordinates(finite.back()) - board.coordinates(finite.front()));
    }
    constexpr Vector headings[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    const Vector& heading = headings[infinity - board.finite_count()];
    const bool leaves = board.square_at(board.coordinates(finite.back()) + heading) == no_square;
    return leaves ? heading : -heading;
}

/// A move to or from infinity runs along its own line, to the edge of the board.
Stroke stroke_with_infinity(const BoardLayout& layout, std::vector<Square> squares) {
    const bool comes_back = layout.board().at_infinity(squares.front());
    if (comes_back) std::reverse(squares.begin(), squares.end());
    const Square infinity = squares.back();
    squares.pop_back();
    const Vector heading = heading_to_infinity(layout.board(), squares, infinity);
    Stroke stroke{layout.centre(squares.front()), beyond_edge(layout, squares.back(), heading)};
    shorten_end(stroke[0], stroke[1], comes_back ? 20 : 12);
    if (comes_back) std::swap(stroke[0], stroke[1]);
    return stroke;
}

std::string svg_ring(SvgPoint at) {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="19"/>)", at.x, at.y);
}

std::vector<Stroke> strokes_of(const BoardLayout& layout, const Route& route) {
    const Board& board = layout.board();
    if (board.at_infinity(route.squares.front()) != board.at_infinity(route.squares.back())) {
        return {stroke_with_infinity(layout, route.squares)};
    }
    std::vector<Stroke> strokes{{layout.centre(route.squares[0])}};
    for (std::size_t index = 1; index < route.squares.size(); ++index) {
        const Square from = route.squares[index - 1];
        const Square to = route.squares[index];
        if (const auto leap = seam_leap(board, from, to, route)) {
            strokes.back().push_back(beyond_edge(layout, from, *leap));
            strokes.push_back({beyond_edge(layout, to, -board.step({from, *leap})->heading)});
        }
        strokes.back().push_back(layout.centre(to));
    }
    shorten_end(strokes.front()[0], strokes.front()[1], 12);
    Stroke& last = strokes.back();
    shorten_end(last.back(), last[last.size() - 2], 20);
    return strokes;
}

}  // namespace

std::string svg_arrows(const BoardLayout& layout, const std::vector<Route>& routes) {
    std::string text;
    for (const Route& route : routes) {
        if (route.squares.empty()) continue;
        if (route.squares.size() <= 2 && route.squares.front() == route.squares.back()) {
            text += svg_ring(layout.centre(route.squares[0]));
            continue;
        }
        for (const Square end : {route.squares.front(), route.squares.back()}) {
            if (layout.board().at_infinity(end)) text += svg_ring(layout.centre(end));
        }
        for (const Stroke& stroke : strokes_of(layout, route)) {
            std::string points;
            for (const SvgPoint& at : stroke) {
                points += fmt::format("{}{},{}", points.empty() ? "" : " ", std::lround(at.x),
                                      std::lround(at.y));
            }
            text += fmt::format(R"svg(<polyline points="{}" marker-end="url(#head)"/>)svg", points);
        }
    }
    return text;
}

}  // namespace dawson
