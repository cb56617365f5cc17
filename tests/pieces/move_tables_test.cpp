// Properties of every man on every kind of board, over seeded random positions.

#include "pieces/move_tables.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "core/input_error.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/hunter.hpp"
#include "pieces/playable_on_board.hpp"

namespace dawson {
namespace {

using Ends = std::set<std::pair<Square, Square>>;  // Destination and victim.

struct Sample {
    const MoveTables& move_tables;
    Kind kind;
    Side side;
    Square from;
    std::vector<Man> cells;

    [[nodiscard]] MoveList moves(Square target = no_square) const {
        MoveList found;
        move_tables.add_moves(kind, {cells.data(), side, from, from, target}, found);
        return found;
    }

    /// With each square taken through `map`.
    template <class Map>
    [[nodiscard]] Ends ends(Map map) const {
        Ends found;
        for (const Move& move : moves()) {
            found.emplace(map(move.to), move.captures() ? map(move.victim) : no_square);
        }
        return found;
    }
};

bool has_meaning(const MoveTables& move_tables, Kind kind) try {
    require_playable(move_tables, kind);
    return true;
} catch (const InputError&) {
    return false;
}

template <class Check>
void for_each_sample(const Board& board, Check check) {
    PieceTypes piece_types;
    hunter(piece_types, kind_by_code("G"), kind_by_code("MA"));
    hunter(piece_types, kind_by_code("M"), kind_by_code("B1"));
    const MoveTables move_tables(board, piece_types);
    std::mt19937 random(board.square_count());
    for (auto index = static_cast<std::size_t>(Kind::king); index < piece_types.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        SCOPED_TRACE(std::string(piece_types.code(kind, Language::english)) + " on " +
                     board_name(board));
        for (int round = 0; round < 4 && has_meaning(move_tables, kind); ++round) {
            Sample sample{move_tables, kind, both_sides[round % 2],
                          static_cast<Square>(random() % board.square_count()),
                          std::vector<Man>(board.square_count())};
            const Man others[] = {{Colour::white, Kind::pawn}, {Colour::black, Kind::pawn}, hole};
            for (Man& cell : sample.cells) {
                if (random() % 4 == 0) cell = others[random() % 9 / 4];
            }
            sample.cells[sample.from] = Man(colour_of(sample.side), kind);
            check(sample);
        }
    }
}

std::vector<Board> boards_of_every_shape() {
    std::vector<Board> boards{Board({5, 7}, Shape::flat), Board({4, 4, 4}, Shape::flat),
                              Board({11, 10}, Shape::torus)};
    for (const ShapeInfo& row : shape_catalogue()) boards.push_back(Board({8, 8}, row.shape));
    return boards;
}

void check_attacks(const Sample& sample) {
    const MoveList moves = sample.moves();
    for (Square square{}; square < sample.cells.size(); square = Square{square + 1}) {
        if (!sample.cells[square].belongs_to(opponent(sample.side))) continue;
        const bool taken = std::any_of(moves.begin(), moves.end(),
                                       [&](const Move& move) { return move.victim == square; });
        EXPECT_EQ(!sample.moves(square).empty(), taken);
        EXPECT_TRUE(!taken ||
                    sample.move_tables.may_attack(sample.kind, sample.side, sample.from, square));
    }
    if (!sample.move_tables.may_repeat(sample.kind, sample.side, sample.from)) {
        EXPECT_EQ(sample.ends(std::identity()).size(), moves.size());
    }
}

TEST(MoveTables, ShortcutsAgreeWithTheListOfMoves) {
    for (const Board& board : boards_of_every_shape()) for_each_sample(board, check_attacks);
}

/// Checks that the moves carry over when every point is taken through `map`.
template <class Map>
void check_symmetry(const Board& board, Map map) {
    const auto image = [&](Square square) {
        return board.square_at(map(board.coordinates(square)));
    };
    for_each_sample(board, [&](const Sample& sample) {
        // The querquisite knows its file.
        if (sample.kind == kind_by_code("QQ")) return;
        Sample mapped{sample.move_tables, sample.kind, sample.side, image(sample.from),
                      sample.cells};
        for (Square square{}; square < sample.cells.size(); square = Square{square + 1}) {
            mapped.cells[image(square)] = sample.cells[square];
        }
        EXPECT_EQ(mapped.ends(std::identity()), sample.ends(image));
    });
}

TEST(MoveTables, MovesCarryOverToTheMirrorImage) {
    for (const Board& board : boards_of_every_shape()) {
        if (board.shape() == Shape::projective || board.shape() == Shape::cube_surface) continue;
        check_symmetry(board, [&](Vector point) {
            point[0] = board.width() - 1 - point[0];
            return point;
        });
    }
}

TEST(MoveTables, MovesCarryOverWhenTheBoardTurnsAboutItsAxis) {
    for (const Shape shape : {Shape::vertical_cylinder, Shape::torus, Shape::sphere, Shape::cone}) {
        check_symmetry(Board({8, 8}, shape), [](const Vector& point) {
            return Vector{(point[0] + 3) % 8, point[1]};
        });
    }
}

TEST(MoveTables, MovesCarryOverWhenAMoebiusStripSlidesAlong) {
    const Board board({8, 8}, Shape::moebius);
    const auto slid = [&](Square square) { return board.leap(square, {1, 0}); };
    for_each_sample(board, [&](const Sample& sample) {
        const auto& components = sample.move_tables.walk(sample.kind).components;
        const auto knows_its_place = [](const MoveComponent& component) {
            return component.oriented || component.modifiers.barred_directions != 0;
        };
        if (std::any_of(components.begin(), components.end(), knows_its_place)) return;
        if (sample.kind == kind_by_code("QQ")) return;
        Sample mapped{sample.move_tables, sample.kind, sample.side, slid(sample.from),
                      sample.cells};
        for (Square square{}; square < 64; square = Square{square + 1}) {
            mapped.cells[slid(square)] = sample.cells[square];
        }
        EXPECT_EQ(mapped.ends(std::identity()), sample.ends(slid));
    });
}

TEST(MoveTables, SharesALongClosedLineAmongItsSquares) {
    const Board board({21, 20}, Shape::torus);
    const MoveTables move_tables(board, {});
    for (const Square from : {Square{0}, Square{137}, Square{419}}) {
        const SquareRays& rays = move_tables.rays(Kind::bishop, Side::white, from);
        EXPECT_TRUE(rays.squares.empty());
        std::set<Line> compiled;
        std::set<Line> stepped;
        for (const Ray& ray : rays.rays) compiled.emplace(ray.first, ray.first + ray.length);
        for (const Vector& step : orientations({{1, 1}}, 2)) {
            stepped.insert(board.lines(from, step).front());
        }
        EXPECT_EQ(compiled, stepped);
    }
}

}  // namespace
}  // namespace dawson
