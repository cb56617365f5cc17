#include "puzzles/common/move_graph.hpp"

#include <algorithm>
#include <string>

#include "core/function_ref.hpp"
#include "core/input_error.hpp"

namespace dawson {
namespace {

constexpr std::size_t max_arcs = 5'000'000;

void sort_unique(std::vector<Square>& squares) {
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
}

Graph build_graph(const Board& board, const StopCheck& should_stop,
                  FunctionRef<void(Square, std::vector<Square>&)> add_ends) {
    Graph graph(board.square_count());
    std::size_t arcs = 0;
    for (const Square from : squares_of(graph)) {
        throw_if_stopped(should_stop);
        add_ends(from, graph[from]);
        std::erase(graph[from], from);
        sort_unique(graph[from]);
        arcs += graph[from].size();
        if (arcs > max_arcs) {
            throw InputError("on this board the man has more moves than the limit of " +
                             std::to_string(max_arcs) + ", counted over all squares");
        }
    }
    return graph;
}

}  // namespace

Graph move_graph(const MoveTables& move_tables, Kind kind, const StopCheck& should_stop) {
    const std::vector<Man> cells(move_tables.board().square_count());
    const SquareSet nobody;
    return build_graph(
        move_tables.board(), should_stop, [&](Square from, std::vector<Square>& ends) {
            MoveList moves;
            move_tables.add_moves(
                kind, {cells.data(), Side::white, from, from, no_square, {}, &nobody}, moves);
            for (const Move& move : moves) ends.push_back(move.to);
        });
}

bool attacks_form_graph(const MoveTables& move_tables, Kind kind) {
    return std::ranges::all_of(
        move_tables.walk(kind).components, [&](const MoveComponent& component) {
            if (component.modality == Modality::move) return true;
            // Past a seam, a one-way rider may run in a direction in which its blocker does not
            // attack.
            const bool keeps_heading =
                !component.oriented || move_tables.board().shape() == Shape::flat;
            return component.is_plain() &&
                   (component.movement == Movement::leap ||
                    (component.movement == Movement::ride && keeps_heading));
        });
}

Graph attack_graph(const MoveTables& move_tables, Kind kind, const StopCheck& should_stop) {
    return build_graph(move_tables.board(), should_stop,
                       [&](Square from, std::vector<Square>& ends) {
                           for (const Ray& ray : move_tables.rays(kind, Side::white, from).rays) {
                               if (ray.modality != Modality::move)
                                   ends.insert(ends.end(), ray.first, ray.first + ray.length);
                           }
                       });
}

Graph reversed(const Graph& graph) {
    Graph back(graph.size());
    for (const Square from : squares_of(graph)) {
        for (const Square to : graph[from]) back[to].push_back(from);
    }
    return back;
}

Graph undirected(const Graph& graph) {
    Graph both = reversed(graph);
    for (const Square from : squares_of(graph)) {
        both[from].insert(both[from].end(), graph[from].begin(), graph[from].end());
        sort_unique(both[from]);
    }
    return both;
}

bool has_arc(const Graph& graph, Square from, Square to) {
    return std::ranges::binary_search(graph[from], to);
}

std::vector<Square> squares_of(const Graph& graph) {
    std::vector<Square> squares(graph.size());
    for (std::size_t index = 0; index < squares.size(); ++index) {
        squares[index] = static_cast<Square>(index);
    }
    return squares;
}

}  // namespace dawson
