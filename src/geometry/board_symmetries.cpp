#include "geometry/board_symmetries.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "core/function_ref.hpp"

namespace dawson {
namespace {

constexpr std::size_t most_map_cells = std::size_t{1} << 22;

SquareMap map_of(const Board& board, FunctionRef<Square(Square)> image) {
    SquareMap map(board.square_count());
    for (std::uint32_t square = 0; square < map.size(); ++square)
        map[square] = image(static_cast<Square>(square));
    return map;
}

/// The candidate generators of the group: reflections, exchanges of two axes, and single steps.
std::vector<SquareMap> likely_symmetries(const Board& board) {
    std::vector<SquareMap> maps;
    const auto add = [&](FunctionRef<void(Vector&)> change) {
        maps.push_back(map_of(board, [&](Square square) {
            Vector point = board.coordinates(square);
            change(point);
            return board.square_at(point);
        }));
    };
    for (int axis = 0; axis < board.axes(); ++axis) {
        add([&](Vector& point) { point[axis] = board.extent(axis) - 1 - point[axis]; });
        for (int other = 0; other < axis; ++other)
            add([&](Vector& point) { std::swap(point[axis], point[other]); });
    }
    for (const Vector& step : {Vector{1, 0}, Vector{0, 1}}) {
        maps.push_back(map_of(board, [&](Square square) { return board.leap(square, step); }));
    }
    return maps;
}

/// There a plane board is like the flat one, even after a shift by one square.
bool is_far_from_seams(const Board& board, Square square) {
    constexpr int margin = 3;
    const int file = board.file(square);
    const int rank = board.rank(square);
    return board.axes() == 2 &&
           std::min({file, rank, board.width() - 1 - file, board.height() - 1 - rank}) >= margin;
}

/// Whether each square's leaps go to the leaps of its image.
bool keeps_leaps(const Board& board, const SquareMap& map) {
    if (std::find(map.begin(), map.end(), no_square) != map.end()) return false;
    // On a flat board every candidate that stays on the board is a reflection.
    if (board.shape() == Shape::flat) return true;
    std::vector<Square> images;
    std::vector<Square> there;
    for (const Vector& leap : {Vector{1, 0}, Vector{1, 1}, Vector{1, 2}}) {
        const std::vector<Vector> steps = orientations({leap}, board.axes());
        for (std::uint32_t cell = 0; cell < map.size(); ++cell) {
            if (is_far_from_seams(board, static_cast<Square>(cell))) continue;
            images.clear();
            there.clear();
            for (const Vector& step : steps) {
                const Square to = board.leap(static_cast<Square>(cell), step);
                images.push_back(to == no_square ? to : map[to]);
                there.push_back(board.leap(map[cell], step));
            }
            if (!std::is_permutation(images.begin(), images.end(), there.begin())) return false;
        }
    }
    return true;
}

bool keeps_all_but_files(const Board& board, const SquareMap& map) {
    const auto width = static_cast<std::uint32_t>(board.width());
    for (std::uint32_t cell = 0; cell < map.size(); ++cell) {
        if (cell / width != map[cell] / width) return false;
    }
    return true;
}

/// All products of the generators, the identity first; none if they would take too much memory.
std::vector<SquareMap> products_of(const std::vector<SquareMap>& generators,
                                   const SquareMap& identity) {
    std::vector<SquareMap> all{identity};
    const auto is_less = [&](std::size_t one, std::size_t other) { return all[one] < all[other]; };
    std::set<std::size_t, decltype(is_less)> known({0}, is_less);
    for (std::size_t next = 0; next < all.size(); ++next) {
        if (all.size() * identity.size() > most_map_cells) return {};
        for (const SquareMap& generator : generators) {
            SquareMap product = all[next];
            for (Square& square : product) square = generator[square];
            all.push_back(std::move(product));
            if (!known.insert(all.size() - 1).second) all.pop_back();
        }
    }
    return all;
}

}  // namespace

std::vector<SquareMap> board_symmetries(const Board& board, bool keeps_ranks) {
    std::vector<SquareMap> maps{map_of(board, [](Square square) { return square; })};
    // The squares at infinity have no coordinates to mirror.
    if (board.square_count() != board.finite_count()) return maps;
    std::vector<SquareMap> generators;
    for (SquareMap& map : likely_symmetries(board)) {
        if ((keeps_ranks && !keeps_all_but_files(board, map)) || !keeps_leaps(board, map)) continue;
        generators.push_back(std::move(map));
        std::vector<SquareMap> products = products_of(generators, maps.front());
        if (products.empty()) break;
        maps = std::move(products);
    }
    return maps;
}

}  // namespace dawson
