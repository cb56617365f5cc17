#include "compose/model/symmetry.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/function_ref.hpp"

namespace dawson {
namespace {

using SquareMap = std::vector<Square>;

constexpr int square_bits = 17;
constexpr int colour_bits = 2;
constexpr std::size_t most_map_cells = std::size_t{1} << 22;

char32_t code_of(Man man, Square square) {
    return (static_cast<char32_t>(man.kind()) << colour_bits | static_cast<char32_t>(man.colour()))
               << square_bits |
           square;
}

void write_code(const SquareMap& map, const std::vector<PlacedMan>& men, PositionCode& code) {
    code.clear();
    for (const PlacedMan& placed : men) code += code_of(placed.man, map[placed.square]);
    std::sort(code.begin(), code.end());
}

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

Symmetries::Symmetries(const Board& board, bool keeps_ranks)
    : maps_{map_of(board, [](Square square) { return square; })} {
    // The squares at infinity have no coordinates to mirror.
    if (board.square_count() != board.finite_count()) return;
    std::vector<SquareMap> generators;
    for (SquareMap& map : likely_symmetries(board)) {
        if ((keeps_ranks && !keeps_all_but_files(board, map)) || !keeps_leaps(board, map)) continue;
        generators.push_back(std::move(map));
        std::vector<SquareMap> products = products_of(generators, maps_.front());
        if (products.empty()) return;
        maps_ = std::move(products);
    }
}

void Symmetries::keep_fixing(const std::vector<PlacedMan>& men) {
    std::erase_if(maps_, [&](const SquareMap& map) {
        return !std::all_of(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return std::find(men.begin(), men.end(), PlacedMan{map[placed.square], placed.man}) !=
                   men.end();
        });
    });
}

std::vector<PlacedMan> Symmetries::image(std::size_t which, std::vector<PlacedMan> men) const {
    for (PlacedMan& placed : men) placed.square = maps_[which][placed.square];
    return men;
}

bool Symmetries::is_lowest(Square square) const {
    return std::all_of(maps_.begin(), maps_.end(),
                       [&](const SquareMap& map) { return map[square] >= square; });
}

PositionCode Symmetries::canonical_code(const std::vector<PlacedMan>& men) const {
    PositionCode least;
    PositionCode code;
    for (const SquareMap& map : maps_) {
        write_code(map, men, code);
        if (least.empty() || code < least) least.swap(code);
    }
    return least;
}

bool Symmetries::is_canonical(const std::vector<PlacedMan>& men) const {
    PositionCode own;
    PositionCode code;
    write_code(maps_.front(), men, own);
    return std::none_of(maps_.begin() + 1, maps_.end(), [&](const SquareMap& map) {
        write_code(map, men, code);
        return code < own;
    });
}

std::vector<PlacedMan> men_of(const PositionCode& code) {
    std::vector<PlacedMan> men;
    for (const char32_t man : code) {
        const auto colour = static_cast<Colour>((man >> square_bits) % (1U << colour_bits));
        const auto kind = static_cast<Kind>(man >> (square_bits + colour_bits));
        men.push_back({static_cast<Square>(man % (1U << square_bits)), Man(colour, kind)});
    }
    return men;
}

bool precedes(Man one, Man other) { return code_of(one, Square{}) < code_of(other, Square{}); }

}  // namespace dawson
