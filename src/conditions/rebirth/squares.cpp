// Rebirth squares. An orthodox officer goes to its square of the game array: of several, the
// nearest that has the colour of the capture square. A pawn goes to the second rank of the file,
// and a fairy man to the last.

#include "conditions/rebirth/squares.hpp"

#include <algorithm>
#include <cstdlib>

#include "conditions/builder/rules_builder.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

bool needs_home_files(Site site) { return site == Site::game_array || site == Site::rank; }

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
    if (variant.twist == Twist::frischauf && !plane) return false;
    if (variant.twist != Twist::none && !finite) return false;
    switch (variant.site) {
        case Site::game_array:
        case Site::rank: return plane && board.width() >= 8;
        case Site::file: return plane;
        case Site::symmetry:
        case Site::vertical_symmetry:
        case Site::horizontal_symmetry: return finite;
        case Site::antipodes: return finite && has_even_extents(board);
        case Site::equipollents: return finite && keeps_directions(board);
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

RebirthSquares::RebirthSquares(RulesBuilder& builder, const CirceVariant& variant,
                               const ConditionUse& use)
    : board_(builder.board()),
      site_(variant.site),
      twist_(variant.twist),
      mirror_(variant.mirror),
      fairy_rank_(site_ == Site::game_array && builder.has("GlasgowChess") ? 1 : 0),
      files_(files_of_officers(board_)) {
    if (!has_meaning(variant, board_)) {
        RulesBuilder::refuse(use, "has no such rebirth squares on the board " + board_name(board_));
    }
    for (const auto& [orthodox, fairy] : builder.stand_ins) {
        files_.resize(std::max(files_.size(), static_cast<std::size_t>(fairy) + 1));
        // The man that is replaced counts as a fairy man in its turn.
        files_[static_cast<std::size_t>(fairy)] =
            std::exchange(files_[static_cast<std::size_t>(orthodox)], {});
    }
    if (site_ == Site::diagram) builder.flags().tracks_origins = true;
    if (twist_ == Twist::frischauf) {
        builder.hooks().promotions.emplace_back([](MoveContext& play, Square square) {
            play.position.change(square, play.position.at(square).with(Attribute::frischauf));
        });
    }
}

Square RebirthSquares::of(const Rules& rules, Man man, Side side, Square square) const {
    const Square found = untwisted(rules, man, mirror_ ? opponent(side) : side, square);
    return twist_ == Twist::none ? found : twisted(found, man, side, square);
}

Square RebirthSquares::twisted(Square found, Man man, Side side, Square square) const {
    if (found == no_square) return no_square;
    switch (twist_) {
        case Twist::diametral: return mirror_image(board_, found, 0, board_.axes());
        case Twist::vertical_mirror: return mirror_image(board_, found, 0, 1);
        case Twist::frischauf:
            if (!man.has(Attribute::frischauf)) break;
            return on_rank(board_.file(square), mirror_ ? side : opponent(side), 0);
        case Twist::none: break;
    }
    return found;
}

Square RebirthSquares::untwisted(const Rules& rules, Man man, Side side, Square square) const {
    switch (site_) {
        case Site::game_array:
        case Site::file:
        case Site::rank: return in_game_array(rules, man.kind(), side, square);
        case Site::diagram: return rules.origin_of(man);
        case Site::symmetry: return mirror_image(board_, square, 0, board_.axes());
        case Site::vertical_symmetry: return mirror_image(board_, square, 0, 1);
        case Site::horizontal_symmetry: return mirror_image(board_, square, 1, 2);
        case Site::antipodes: return antipode(board_, square);
        default: return square;
    }
}

Square RebirthSquares::in_game_array(const Rules& rules, Kind kind, Side side,
                                     Square square) const {
    const int file = board_.file(square);
    const std::vector<int>* files = home_files(kind);
    if (files == nullptr) {
        if (site_ == Site::rank) return square;
        return rules.move_tables->is_pawn(kind) ? on_rank(file, side, 1)
                                                : on_rank(file, opponent(side), fairy_rank_);
    }
    if (!needs_home_files(site_)) return on_rank(file, side, 0);
    const int rank = board_.rank(square);
    const int home_rank = site_ == Site::rank ? rank : board_.rank(on_rank(0, side, 0));
    const auto cost = [&](int home) {
        const bool other_colour = (home + home_rank + file + rank) % 2 != 0;
        return std::abs(home - file) + (other_colour ? board_.width() : 0);
    };
    const auto best = std::min_element(files->begin(), files->end(),
                                       [&](int a, int b) { return cost(a) < cost(b); });
    return on_rank(*best, Side::white, home_rank);
}

const std::vector<int>* RebirthSquares::home_files(Kind kind) const {
    const auto index = static_cast<std::size_t>(kind);
    return index < files_.size() && !files_[index].empty() ? &files_[index] : nullptr;
}

Square RebirthSquares::on_rank(int file, Side side, int rank) const {
    const int row = side == Side::white ? rank : board_.height() - 1 - rank;
    return static_cast<Square>(row * board_.width() + file);
}

}  // namespace dawson
