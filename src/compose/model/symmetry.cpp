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

void write_form(const SquareMap& map, const std::vector<PlacedMan>& men, Form& form) {
    form.clear();
    for (const PlacedMan& placed : men) form += code_of(placed.man, map[placed.square]);
    std::sort(form.begin(), form.end());
}

SquareMap map_of(const Board& board, FunctionRef<Square(Square)> image) {
    SquareMap map(board.square_count());
    for (std::uint32_t square = 0; square < map.size(); ++square)
        map[square] = image(static_cast<Square>(square));
    return map;
}

/// Mirrors, exchanges of two axes, and single steps: some of them may be symmetries.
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

/// Whether each square's leaps go to the leaps of its image.
bool keeps_leaps(const Board& board, const SquareMap& map) {
    if (std::find(map.begin(), map.end(), no_square) != map.end()) return false;
    for (const Vector& leap : {Vector{1, 0}, Vector{1, 1}, Vector{1, 2}}) {
        const std::vector<Vector> ways = orientations({leap}, board.axes());
        for (std::uint32_t cell = 0; cell < map.size(); ++cell) {
            std::vector<Square> images;
            std::vector<Square> there;
            for (const Vector& way : ways) {
                const Square to = board.leap(static_cast<Square>(cell), way);
                images.push_back(to == no_square ? to : map[to]);
                there.push_back(board.leap(map[cell], way));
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
    std::set<SquareMap> known{identity};
    for (std::size_t next = 0; next < all.size(); ++next) {
        if (all.size() * identity.size() > most_map_cells) return {};
        for (const SquareMap& generator : generators) {
            SquareMap product = all[next];
            for (Square& square : product) square = generator[square];
            if (known.insert(product).second) all.push_back(std::move(product));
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
        if (!keeps_leaps(board, map) || (keeps_ranks && !keeps_all_but_files(board, map))) continue;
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

Form Symmetries::least_form(const std::vector<PlacedMan>& men) const {
    Form least;
    Form form;
    for (const SquareMap& map : maps_) {
        write_form(map, men, form);
        if (least.empty() || form < least) least.swap(form);
    }
    return least;
}

bool Symmetries::is_least(const std::vector<PlacedMan>& men) const {
    Form own;
    Form form;
    write_form(maps_.front(), men, own);
    return std::none_of(maps_.begin() + 1, maps_.end(), [&](const SquareMap& map) {
        write_form(map, men, form);
        return form < own;
    });
}

std::vector<PlacedMan> men_of(const Form& form) {
    std::vector<PlacedMan> men;
    for (const char32_t code : form) {
        const auto colour = static_cast<Colour>((code >> square_bits) % (1U << colour_bits));
        const auto kind = static_cast<Kind>(code >> (square_bits + colour_bits));
        men.push_back({static_cast<Square>(code % (1U << square_bits)), Man(colour, kind)});
    }
    return men;
}

bool precedes(Man one, Man other) { return code_of(one, Square{}) < code_of(other, Square{}); }

}  // namespace dawson
