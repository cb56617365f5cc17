#include "analysis/anticipation/matrix.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "core/key.hpp"
#include "problem/setting_key.hpp"

namespace dawson {
namespace {

int wrapped_coordinate(int value, int period) {
    return period == 0 ? value : (value % period + period) % period;
}

/// A kind of the problem's own has another number in each problem, so its definition counts.
std::uint64_t kind_identity(Kind kind, const PieceTypes& piece_types) {
    const std::size_t first_defined = piece_types.size() - piece_types.defined().size();
    const auto index = static_cast<std::size_t>(kind);
    if (index < first_defined) return index;
    const DefinedKind& own = piece_types.defined()[index - first_defined];
    return text_key(own.definition.empty() ? own.code : own.definition).low;
}

std::uint64_t sort_and_colour(const Matrix::Item& man, bool swaps_colours) {
    const Colour colour = swaps_colours ? reversed(man.colour) : man.colour;
    return std::uint64_t{man.sort} << 2 | static_cast<std::uint64_t>(colour);
}

/// Measures all men from one of them, so that no shift changes the hash.
std::uint64_t hash_from(const Matrix& matrix, MatrixTransform transform,
                        const Matrix::Item& anchor) {
    const Vector origin = transform.image(matrix, anchor.x, anchor.y);
    transform.dx = -origin[0];
    transform.dy = -origin[1];
    transform.file_period = matrix.joins_files ? matrix.width : 0;
    transform.rank_period = matrix.joins_ranks ? matrix.height : 0;
    std::uint64_t sum = 0;
    for (const Matrix::Item& man : matrix.men) {
        const Vector point = transform.image(matrix, man.x, man.y);
        const auto place = static_cast<std::uint64_t>(point[0] + max_extent) << 10 |
                           static_cast<std::uint64_t>(point[1] + max_extent);
        sum += scramble(sort_and_colour(man, transform.swaps_colours) << 20 | place);
    }
    return sum;
}

}  // namespace

Matrix::Matrix(const Diagram& diagram)
    : width(diagram.board.width()),
      height(diagram.board.height()),
      joins_files(diagram.board.axes() == 2 &&
                  shape_info(diagram.board.shape()).files == Seam::plain),
      joins_ranks(diagram.board.axes() == 2 &&
                  shape_info(diagram.board.shape()).top == Seam::plain) {
    const Board& board = diagram.board;
    men.reserve(diagram.men.size());
    for (const PlacedMan& placed : diagram.men) {
        const Man man = placed.man;
        const bool is_finite = !board.at_infinity(placed.square);
        const std::uint64_t level = is_finite ? placed.square / (width * height) : placed.square;
        const std::uint64_t marks = man.with(Kind::none).with(Colour::none).packed();
        const Key sort = key_of(kind_identity(man.kind(), diagram.piece_types), marks + level);
        men.push_back({static_cast<std::uint32_t>(sort.low),
                       static_cast<std::int16_t>(is_finite ? board.file(placed.square) : 0),
                       static_cast<std::int16_t>(is_finite ? board.rank(placed.square) : 0),
                       man.colour(), diagram.piece_types.walk(man.kind()).is_pawn()});
    }
}

MatrixTransform MatrixTransform::numbered(int number) {
    const bool swaps = (number & 2) != 0;
    return {.mirrors_files = (number & 1) != 0,
            .mirrors_ranks = ((number & 4) != 0) != swaps,
            .swaps_axes = (number & 8) != 0,
            .swaps_colours = swaps};
}

Vector MatrixTransform::image(const Matrix& matrix, int x, int y) const {
    if (mirrors_files) x = matrix.width - 1 - x;
    if (mirrors_ranks) y = matrix.height - 1 - y;
    if (swaps_axes) std::swap(x, y);
    return {wrapped_coordinate(x + dx, file_period), wrapped_coordinate(y + dy, rank_period)};
}

std::string MatrixTransform::text() const {
    constexpr const char* symmetries[] = {"",
                                          "mirrored left to right",
                                          "mirrored top to bottom",
                                          "turned by 180 degrees",
                                          "mirrored in the rising diagonal",
                                          "turned clockwise",
                                          "turned anticlockwise",
                                          "mirrored in the falling diagonal"};
    std::string words =
        symmetries[(mirrors_files ? 1 : 0) + (mirrors_ranks ? 2 : 0) + (swaps_axes ? 4 : 0)];
    const auto add = [&](const std::string& part) { words += (words.empty() ? "" : ", ") + part; };
    const auto add_shift = [&](int distance, int period, const char* on, const char* back) {
        if (distance == 0) return;
        add("shifted " + std::to_string(std::abs(distance)) + (distance > 0 ? on : back) +
            (period > 0 ? " round the board" : ""));
    };
    if (swaps_colours) add("colours swapped");
    add_shift(dx, file_period, " right", " left");
    add_shift(dy, rank_period, " up", " down");
    return words;
}

std::uint64_t invariant_hash(const Matrix& matrix) {
    const bool has_pawns = std::ranges::any_of(matrix.men, &Matrix::Item::is_pawn);
    const bool may_swap_axes = matrix.joins_files == matrix.joins_ranks &&
                               (!matrix.joins_files || matrix.width == matrix.height);
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (int number = 0; number < MatrixTransform::count && !matrix.men.empty(); ++number) {
        const MatrixTransform transform = MatrixTransform::numbered(number);
        if ((has_pawns && !transform.keeps_pawns()) || (transform.swaps_axes && !may_swap_axes)) {
            continue;
        }
        const auto order = [&](const Matrix::Item& man) {
            return sort_and_colour(man, transform.swaps_colours);
        };
        const std::uint64_t first = order(std::ranges::min(matrix.men, {}, order));
        for (const Matrix::Item& anchor : matrix.men) {
            if (order(anchor) == first)
                least = std::min(least, hash_from(matrix, transform, anchor));
        }
    }
    return least;
}

}  // namespace dawson
