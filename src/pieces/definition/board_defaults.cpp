#include "pieces/definition/board_defaults.hpp"

#include "core/input_error.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

void adopt_missoum_walks(BoardDefaults& defaults, std::vector<Vector> knight_leaps,
                         int king_range) {
    defaults.knight = Walk{{{Movement::leap, std::move(knight_leaps)}}};
    defaults.king = Walk{
        {{Movement::ride, {{1}, {1, 1}}, Modality::both, king_range}}, Promotes::never, Role::king};
}

void adopt_missoum(BoardDefaults& defaults, int width) {
    if (width == 4) {
        defaults.promotions = {kind_by_code("FE")};
        defaults.fairy_promotions = false;
        return;
    }
    const int king = width / 2;
    defaults.castlings = {{king, king + width / 4, width - 1, king + width / 4 - 1},
                          {king, king - 1, 0, king}};
    if (width == 16) {
        adopt_missoum_walks(defaults, {{1, 2}, {2, 3}, {3, 4}}, 2);
        defaults.first_steps = {1, 2, 3};
        defaults.later_steps = {1, 2};
    } else if (width == 32) {
        adopt_missoum_walks(defaults, {{1, 2}, {3, 4}, {4, 7}}, 4);
        defaults.first_steps = {1, 2, 3, 4, 6};
        defaults.later_steps = {1, 2, 3, 4};
        defaults.castlings[1] = {king, king - 3, 0, king - 2};
    } else {
        adopt_missoum_walks(defaults, {{1, 2}, {2, 3}, {3, 4}, {4, 7}, {8, 14}}, 8);
        defaults.first_steps = {1, 2, 3, 4, 6, 8, 10, 12, 14};
        defaults.later_steps = {1, 2, 3, 4, 5, 6, 7, 8};
    }
}

std::vector<Kind> home_rank(int width) {
    if (width == 4) return {Kind::pawn, kind_by_code("FE"), Kind::king, Kind::pawn};
    std::vector<Kind> wing{Kind::rook};
    wing.insert(wing.end(), (width - 4) / 4, Kind::knight);
    wing.insert(wing.end(), (width - 4) / 4, Kind::bishop);
    std::vector<Kind> rank = wing;
    rank.push_back(Kind::queen);
    rank.push_back(Kind::king);
    rank.insert(rank.end(), wing.rbegin(), wing.rend());
    return rank;
}

/// White's men stand on the levels A and B, and Black's opposite them through the centre.
std::vector<PlacedMan> raumschach_array(const Board& board) {
    const Kind unicorn = kind_by_code("UN");
    const Kind officers[2][5] = {{Kind::rook, Kind::knight, Kind::king, Kind::knight, Kind::rook},
                                 {Kind::bishop, unicorn, Kind::queen, Kind::bishop, unicorn}};
    std::vector<PlacedMan> men;
    const auto place = [&](const Vector& point, Kind kind) {
        men.push_back({board.square_at(point), Man(Colour::white, kind)});
        men.push_back({board.square_at(Vector{4, 4, 4} - point), Man(Colour::black, kind)});
    };
    for (int level = 0; level < 2; ++level) {
        for (int file = 0; file < 5; ++file) {
            place({file, 0, level}, officers[level][file]);
            place({file, 1, level}, Kind::pawn);
        }
    }
    return men;
}

}  // namespace

BoardDefaults defaults_of(const Board& board) {
    BoardDefaults defaults;
    defaults.promotions = {Kind::queen, Kind::knight, Kind::rook, Kind::bishop};
    if (board.axes() == 2 && board.height() >= 8) defaults.first_steps = {1, 2};
    if (board.is_8x8()) defaults.castlings = {{4, 6, 7, 5}, {4, 2, 0, 3}};
    if (board.is_missoum()) adopt_missoum(defaults, board.width());
    if (board.is_raumschach()) defaults.promotions.push_back(kind_by_code("UN"));
    return defaults;
}

std::vector<PlacedMan> game_array(const Board& board) {
    if (board.is_raumschach()) return raumschach_array(board);
    if (!board.is_8x8() && !board.is_missoum()) {
        throw InputError("the board " + board_name(board) +
                         " has no game array; 8x8, Raumschach and Missoum's boards have one");
    }
    std::vector<PlacedMan> men;
    const auto place = [&](int file, int rank, Kind kind) {
        const int mirrored = board.height() - 1 - rank;
        men.push_back({board.square_at({file, rank}), Man(Colour::white, kind)});
        men.push_back({board.square_at({file, mirrored}), Man(Colour::black, kind)});
    };
    const std::vector<Kind> officers = home_rank(board.width());
    for (int file = 0; file < board.width(); ++file) {
        place(file, 0, officers[file]);
        if (board.width() > 4) place(file, 1, Kind::pawn);
    }
    return men;
}

}  // namespace dawson
