#include "puzzles/tour/tour.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/input_error.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {
namespace {

/// The knight's leaps on a cube, worked out from the corners that its squares share in space. A
/// leap crosses three sides of squares, which lie end to end like a Z.
class SolidCube {
public:
    explicit SolidCube(const Board& board) : width_(board.width()) {
        for (Square square{}; square < board.square_count(); square = Square{square + 1}) {
            const Vector point = board.coordinates(square);
            const std::array<Vector, 5> round{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
            for (std::size_t index = 0; index < 4; ++index) {
                const Vector a = in_space(point + round[index]);
                const Vector b = in_space(point + round[index + 1]);
                on_left_[{a, b}] = square;
                turned_[{a, b}] = in_space(point + round[(index + 2) % 4]);
            }
        }
    }

    [[nodiscard]] std::set<std::pair<Square, Square>> leaps() const {
        std::set<std::pair<Square, Square>> all;
        for (const auto& [middle, square] : on_left_) {
            const auto& [a, b] = middle;
            all.emplace(on_left_.at({turned_.at({a, b}), b}), on_left_.at({turned_.at({b, a}), a}));
            all.emplace(on_left_.at({a, before(a, b)}), on_left_.at({b, before(b, a)}));
        }
        return all;
    }

private:
    /// The corner that comes before `a`, round the square that has the side from `a` to `b`.
    [[nodiscard]] Vector before(const Vector& a, const Vector& b) const {
        return turned_.at({b, turned_.at({a, b})});
    }

    /// A corner of a square, by the net in the manual: x runs right, y away and z up.
    [[nodiscard]] Vector in_space(const Vector& corner) const {
        const int file = corner[0];
        const int rank = corner[1];
        const int far = width_;
        const std::array<Vector, 6> by_face{{{file, 0, rank},
                                             {far, file, rank},
                                             {far - file, far, rank},
                                             {0, far - file, rank},
                                             {file, rank, far},
                                             {file, far - rank, 0}}};
        return by_face.at(corner[2]);
    }

    int width_;
    std::map<std::pair<Vector, Vector>, Square> on_left_;
    std::map<std::pair<Vector, Vector>, Vector> turned_;  // The next corner of that square.
};

PuzzleAnswer tour_of(std::string_view code, const Board& board, bool closed) {
    WorkBudget budget(WorkBudget::usual);
    return find_tour(move_graph(MoveTables(board, {}), kind_by_code(code)), closed, budget);
}

void expect_knights_tour(const Board& board, bool closed) {
    SCOPED_TRACE(board_name(board));
    const PuzzleAnswer answer = tour_of("S", board, closed);
    ASSERT_TRUE(answer.squares);
    const std::vector<Square>& tour = *answer.squares;
    ASSERT_EQ(tour.size(), board.square_count());
    EXPECT_EQ(std::set(tour.begin(), tour.end()).size(), tour.size());
    const bool on_cube = board.shape() == Shape::cube_surface;
    const auto leaps = on_cube ? SolidCube(board).leaps() : std::set<std::pair<Square, Square>>{};
    for (std::size_t index = closed ? 0 : 1; index < tour.size(); ++index) {
        const Square from = tour[(index + tour.size() - 1) % tour.size()];
        const Square to = tour[index];
        ASSERT_TRUE(on_cube ? leaps.contains({from, to})
                            : squared_length(board.coordinates(to) - board.coordinates(from)) == 5);
    }
}

TEST(Tour, TakesTheKnightThroughCubesAndRoundThem) {
    for (const bool closed : {false, true}) {
        expect_knights_tour({{4, 4, 4}, Shape::flat}, closed);
        expect_knights_tour({{8, 8}, Shape::cube_surface}, closed);
        expect_knights_tour({{4, 4, 4, 4}, Shape::flat}, closed);
        expect_knights_tour({{64, 64}, Shape::flat}, closed);
    }
}

// Which rectangles have tours is known: for closed ones it is Schwenk's theorem.
TEST(Tour, SettlesEverySmallRectangle) {
    for (int low = 1; low <= 8; ++low) {
        for (int high = std::max(low, 2); high <= 11; ++high) {
            const Board board({low, high}, Shape::flat);
            const bool has_open = low > 2 && !(low == 3 && (high == 3 || high == 5 || high == 6)) &&
                                  !(low == 4 && high == 4);
            const bool has_closed = low * high % 2 == 0 && (low > 4 || (low == 3 && high > 8));
            for (const auto& [closed, exists] : {std::pair{false, has_open}, {true, has_closed}}) {
                if (exists) {
                    expect_knights_tour(board, closed);
                } else {
                    EXPECT_TRUE(tour_of("S", board, closed).proven_impossible) << board_name(board);
                }
            }
        }
    }
}

TEST(Tour, KnowsOtherMen) {
    EXPECT_TRUE(tour_of("B", {}, false).proven_impossible);
    EXPECT_TRUE(tour_of("G", {}, false).proven_impossible);
    EXPECT_TRUE(tour_of("Z", {}, false).proven_impossible);
    EXPECT_TRUE(tour_of("R", {}, true).squares);
    const Board file({1, 5}, Shape::flat);
    EXPECT_EQ(tour_of("P", file, false).squares, squares_of(Graph(5)));
    EXPECT_TRUE(tour_of("P", file, true).proven_impossible);
}

TEST(Tour, ClaimsNothingWhenTheBudgetIsSpent) {
    WorkBudget budget(10);
    EXPECT_FALSE(
        find_tour(move_graph(MoveTables({}, {}), Kind::knight), true, budget).is_settled());
}

TEST(CubeSurface, LeapsAsTheSolidCubeDoes) {
    for (const int width : {2, 3, 8}) {
        const Board board({width, width}, Shape::cube_surface);
        const Graph moves = move_graph(MoveTables(board, {}), Kind::knight);
        std::set<std::pair<Square, Square>> leaps;
        for (const Square from : squares_of(moves)) {
            for (const Square to : moves[from]) leaps.emplace(from, to);
        }
        EXPECT_EQ(leaps, SolidCube(board).leaps()) << width;
    }
}

TEST(CubeSurface, CrossesEdgesButNoCorner) {
    const Board board({8, 8}, Shape::cube_surface);
    const auto at = [&](std::string_view name) { return find_square(board, name).value(); };
    EXPECT_EQ(board_name(board), "8x8 CubeSurface");
    EXPECT_EQ(board.leap(at("h3:1"), {1, 0}), at("a3:2"));
    EXPECT_EQ(board.leap(at("c8:1"), {0, 1}), at("c1:5"));
    EXPECT_EQ(board.leap(at("c1:1"), {0, -1}), at("c8:6"));
    EXPECT_EQ(board.leap(at("c8:2"), {0, 1}), at("h3:5"));
    EXPECT_EQ(board.leap(at("h8:1"), {1, 1}), no_square);
    EXPECT_EQ(board.leap(at("h7:1"), {1, 3}), no_square);
    EXPECT_EQ(board.leap(at("h8:1"), {1, 2}), at("b8:2"));
    EXPECT_EQ(board.lines(at("d4:1"), {0, 1}).at(0).size(), 32U);
    EXPECT_EQ(board.with_shape(Shape::flat), Board());
    EXPECT_THROW(Board({8, 6}, Shape::cube_surface), InputError);
    for (const std::string_view code : {"P", "UN", "MA", "RO", "EQ"}) {
        EXPECT_THROW(require_playable(MoveTables(board, {}), kind_by_code(code)), InputError)
            << code;
    }
}

}  // namespace
}  // namespace dawson
