#include "compose/model/symmetry.hpp"

#include <algorithm>

#include "geometry/board_symmetries.hpp"

namespace dawson {
namespace {

constexpr int square_bits = 17;
constexpr int colour_bits = 2;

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

}  // namespace

Symmetries::Symmetries(const Board& board, bool keeps_ranks)
    : maps_(board_symmetries(board, keeps_ranks)) {}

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
