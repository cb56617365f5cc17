// Rebirth squares. An orthodox officer goes to its square of the game array: of several, the
// nearest that has the colour of the capture square. A pawn goes to the second rank of the file,
// and a fairy man to the last.

#include "conditions/rebirth/rebirth_squares.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/board_defaults.hpp"

namespace dawson {
namespace {

bool needs_home_files(RebirthSquare square_rule) {
    return square_rule == RebirthSquare::game_array || square_rule == RebirthSquare::rank;
}

bool has_even_extents(const Board& board) {
    for (int axis = 0; axis < board.axes(); ++axis) {
        if (board.extent(axis) % 2 != 0) return false;
    }
    return true;
}

/// Across a twisted seam or a pole, two squares do not tell the direction of a move.
bool keeps_directions(const Board& board) {
    const ShapeInfo& shape = shape_info(board.shape());
    return shape.files <= Seam::plain && shape.bottom <= Seam::plain && shape.top <= Seam::plain;
}

bool has_meaning(const CirceVariant& variant, const Board& board) {
    const bool finite = board.shape() != Shape::projective;
    const bool plane = finite && board.axes() == 2 && board.height() >= 4;
    if (variant.adjustment == SquareAdjustment::frischauf && !plane) return false;
    if (variant.adjustment != SquareAdjustment::none && !finite) return false;
    switch (variant.square_rule) {
        case RebirthSquare::game_array:
        case RebirthSquare::rank: return plane && board.width() >= 8;
        case RebirthSquare::file: return plane;
        case RebirthSquare::symmetry:
        case RebirthSquare::vertical_symmetry:
        case RebirthSquare::horizontal_symmetry: return finite;
        case RebirthSquare::antipodes: return finite && has_even_extents(board);
        case RebirthSquare::equipollents: return finite && keeps_directions(board);
        default: return true;
    }
}

/// Missoum's boards have their own array. On any other, rook, knight and bishop stand in the
/// corners as on 8x8, with queen and king in the middle.
std::vector<std::vector<int>> files_of_officers(const Board& board) {
    std::vector<std::vector<int>> files(static_cast<std::size_t>(Kind::bishop) + 1);
    const auto of = [&](Kind kind) -> auto& { return files[static_cast<std::size_t>(kind)]; };
    const int width = board.width();
    if (board.is_missoum() && width > 4) {
        for (const PlacedMan& placed : game_array(board)) {
            if (board.rank(placed.square) > 0) continue;
            of(placed.man.kind()).push_back(board.file(placed.square));
        }
        return files;
    }
    of(Kind::rook) = {0, width - 1};
    of(Kind::knight) = {1, width - 2};
    of(Kind::bishop) = {2, width - 3};
    of(Kind::queen) = {width / 2 - 1};
    of(Kind::king) = {width / 2};
    return files;
}

Square mirror_image(const Board& board, Square square, int first_axis, int end_axis) {
    Vector point = board.coordinates(square);
    for (int axis = first_axis; axis < end_axis; ++axis) {
        point[axis] = board.extent(axis) - 1 - point[axis];
    }
    return board.square_at(point);
}

Square antipode(const Board& board, Square square) {
    Vector point = board.coordinates(square);
    for (int axis = 0; axis < board.axes(); ++axis) {
        point[axis] = (point[axis] + board.extent(axis) / 2) % board.extent(axis);
    }
    return board.square_at(point);
}

}  // namespace

RebirthSquareFinder::RebirthSquareFinder(RulesBuilder& builder, const CirceVariant& variant,
                                         const Condition& condition)
    : board_(builder.board()),
      square_rule_(variant.square_rule),
      adjustment_(variant.adjustment),
      mirror_(variant.mirror),
      fairy_rank_(
          square_rule_ == RebirthSquare::game_array && builder.has(ConditionId::glasgow_chess) ? 1
                                                                                               : 0),
      files_(files_of_officers(board_)) {
    if (!has_meaning(variant, board_)) {
        condition.refuse("has no such rebirth squares on the board " + board_name(board_));
    }
    for (const auto& [orthodox, fairy] : builder.substitutes) {
        files_.resize(std::max(files_.size(), static_cast<std::size_t>(fairy) + 1));
        // The man that is replaced counts as a fairy man in its turn.
        files_[static_cast<std::size_t>(fairy)] =
            std::exchange(files_[static_cast<std::size_t>(orthodox)], {});
    }
    tabulate_homes();
    if (square_rule_ == RebirthSquare::diagram) builder.flags().tracks_origins = true;
    if (adjustment_ == SquareAdjustment::frischauf) {
        builder.withdraw({Guarantee::plain_promotions});
        builder.hooks().promotions.emplace_back([](MoveContext& play, Square square) {
            play.position.change(square, play.position.at(square).with(Attribute::frischauf));
        });
    }
}

Square RebirthSquareFinder::of(const Rules& rules, Man man, Side side, Square square) const {
    const Square found = unadjusted(rules, man, mirror_ ? opponent(side) : side, square);
    return adjustment_ == SquareAdjustment::none ? found : adjusted(found, man, side, square);
}

Square RebirthSquareFinder::adjusted(Square found, Man man, Side side, Square square) const {
    if (found == no_square) return no_square;
    switch (adjustment_) {
        case SquareAdjustment::diametral: return mirror_image(board_, found, 0, board_.axes());
        case SquareAdjustment::vertical_mirror: return mirror_image(board_, found, 0, 1);
        case SquareAdjustment::frischauf:
            if (!man.has(Attribute::frischauf)) break;
            return on_rank(board_.file(square), mirror_ ? side : opponent(side), 0);
        case SquareAdjustment::none: break;
    }
    return found;
}

Square RebirthSquareFinder::unadjusted(const Rules& rules, Man man, Side side,
                                       Square square) const {
    switch (square_rule_) {
        case RebirthSquare::game_array:
        case RebirthSquare::file:
        case RebirthSquare::rank: return in_game_array(rules, man.kind(), side, square);
        case RebirthSquare::diagram: return rules.origin_of(man);
        case RebirthSquare::symmetry: return mirror_image(board_, square, 0, board_.axes());
        case RebirthSquare::vertical_symmetry: return mirror_image(board_, square, 0, 1);
        case RebirthSquare::horizontal_symmetry: return mirror_image(board_, square, 1, 2);
        case RebirthSquare::antipodes: return antipode(board_, square);
        default: return square;
    }
}

Square RebirthSquareFinder::in_game_array(const Rules& rules, Kind kind, Side side,
                                          Square square) const {
    const auto index = static_cast<std::size_t>(kind);
    if (index < homes_.size() && !homes_[index][side].empty()) return homes_[index][side][square];
    const int file = board_.file(square);
    const std::vector<int>* files = home_files(kind);
    if (files == nullptr) {
        if (square_rule_ == RebirthSquare::rank) return square;
        return rules.move_tables->is_pawn(kind) ? on_rank(file, side, 1)
                                                : on_rank(file, opponent(side), fairy_rank_);
    }
    return needs_home_files(square_rule_) ? nearest_home(*files, side, square)
                                          : on_rank(file, side, 0);
}

void RebirthSquareFinder::tabulate_homes() {
    if (!needs_home_files(square_rule_) || board_.square_count() > SquareMask::exact_squares)
        return;
    homes_.resize(files_.size());
    for (std::size_t kind = 0; kind < files_.size(); ++kind) {
        if (files_[kind].empty()) continue;
        for (const Side side : both_sides) {
            for (Square square{}; square < board_.square_count(); square = Square{square + 1}) {
                homes_[kind][side].push_back(nearest_home(files_[kind], side, square));
            }
        }
    }
}

Square RebirthSquareFinder::nearest_home(const std::vector<int>& files, Side side,
                                         Square square) const {
    const int file = board_.file(square);
    const int rank = board_.rank(square);
    const int home_rank =
        square_rule_ == RebirthSquare::rank ? rank : board_.rank(on_rank(0, side, 0));
    const auto cost = [&](int home) {
        const bool other_colour = (home + home_rank + file + rank) % 2 != 0;
        return std::abs(home - file) + (other_colour ? board_.width() : 0);
    };
    const auto best = std::min_element(files.begin(), files.end(),
                                       [&](int a, int b) { return cost(a) < cost(b); });
    return on_rank(*best, Side::white, home_rank);
}

const std::vector<int>* RebirthSquareFinder::home_files(Kind kind) const {
    const auto index = static_cast<std::size_t>(kind);
    return index < files_.size() && !files_[index].empty() ? &files_[index] : nullptr;
}

Square RebirthSquareFinder::on_rank(int file, Side side, int rank) const {
    const int row = side == Side::white ? rank : board_.height() - 1 - rank;
    return static_cast<Square>(row * board_.width() + file);
}

}  // namespace dawson
