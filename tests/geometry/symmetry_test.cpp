// A solution carries over under each symmetry of its board.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "geometry/square_names.hpp"
#include "solver/solver.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

struct Symmetry {
    std::function<Vector(const Board&, Vector)> move;
    bool keeps_pawns;  ///< Whether "forward" stays forward.
    bool swaps_diagonals = false;
    bool swaps_lines = false;

    [[nodiscard]] Square operator()(const Board& board, Square square) const {
        if (!board.at_infinity(square))
            return board.square_at(move(board, board.coordinates(square)));
        const std::uint32_t index = square - board.finite_count();
        const bool swaps = index < 2 ? swaps_lines : swaps_diagonals;
        return static_cast<Square>(board.finite_count() + (swaps ? index ^ 1 : index));
    }
};

Symmetry mirroring(int axis) {
    return {[axis](const Board& board, Vector point) {
                point[axis] = board.extent(axis) - 1 - point[axis];
                return point;
            },
            axis == 0, true};
}

/// One square along an axis; over a twisted seam the other axis turns over.
Symmetry turning(int axis, bool keeps_pawns) {
    return {[axis](const Board& board, const Vector& point) {
                Vector step{};
                step[axis] = 1;
                return board.coordinates(board.leap(board.square_at(point), step));
            },
            keeps_pawns};
}

Symmetry swapping(int first, int second) {
    return {[=](const Board&, Vector point) {
                std::swap(point[first], point[second]);
                return point;
            },
            false, false, true};
}

using KeySet = std::set<std::tuple<Square, Square, std::size_t>>;

KeySet keys_after(Solver& solver, const Setting& setting, const Symmetry* symmetry) {
    const Board& board = setting.diagram.board;
    const auto image = [&](Square square) {
        return symmetry ? (*symmetry)(board, square) : square;
    };
    SolutionTree tree;
    solver.list(setting, rules_of(setting), tree);
    KeySet keys;
    for (const SolutionNode& key : tree.parts.at(0).plays) {
        const PlayedMove& move = key.turn.front();
        const Kind promotion = move.effects.empty() ? Kind::none : move.effects[0].after.kind();
        keys.emplace(image(move.from), image(move.to), static_cast<std::size_t>(promotion));
    }
    return keys;
}

void expect_symmetric(const Board& board, const std::vector<Symmetry>& symmetries) {
    Random random(board.square_count() + seed_offset());
    Solver solver;
    std::size_t keys_seen = 0;
    for (int done = 0; done < case_count(12); ++done) {
        const Symmetry& symmetry = symmetries[done % symmetries.size()];
        const std::vector<std::string> stipulations{"#2", "x2", "+1", "h+1"};
        Recipe recipe{board, {}, {"N", "G", "CA"}, random.pick(stipulations), {{5, 2}}};
        recipe.has_pawns = symmetry.keeps_pawns && board.axes() < 4;
        Setting setting = random_problem(random, recipe).setting;
        Setting image = setting;
        for (PlacedMan& placed : image.diagram.men) {
            setting.options.rights.no_castling.push_back(placed.square);
            placed.square = symmetry(board, placed.square);
            image.options.rights.no_castling.push_back(placed.square);
        }
        const KeySet keys = keys_after(solver, setting, &symmetry);
        EXPECT_EQ(keys, keys_after(solver, image, nullptr)) << as_input(setting) << done;
        keys_seen += keys.size();
    }
    EXPECT_GT(keys_seen, 0U) << board_name(board);
}

TEST(Symmetry, OfPlanes) {
    const Symmetry files = mirroring(0);
    const Symmetry ranks = mirroring(1);
    expect_symmetric(Board({8, 8}, Shape::flat), {files, ranks, swapping(0, 1)});
    expect_symmetric(Board({10, 7}, Shape::flat), {files, ranks});
    expect_symmetric(Board({8, 8}, Shape::projective), {files, ranks, swapping(0, 1)});
    expect_symmetric(Board::missoum(16), {files, ranks});
}

TEST(Symmetry, OfJoinedBoards) {
    const Symmetry files = mirroring(0);
    const Symmetry ranks = mirroring(1);
    const Symmetry round = turning(0, true);
    const Symmetry over = turning(1, false);
    expect_symmetric(Board({8, 8}, Shape::vertical_cylinder), {files, ranks, round});
    expect_symmetric(Board({9, 9}, Shape::vertical_cylinder), {files, ranks, round});
    expect_symmetric(Board({8, 8}, Shape::horizontal_cylinder), {files, ranks, over});
    expect_symmetric(Board({8, 8}, Shape::torus), {files, round, over, swapping(0, 1)});
    expect_symmetric(Board({8, 8}, Shape::moebius), {files, ranks, turning(0, false)});
    expect_symmetric(Board({8, 8}, Shape::horizontal_moebius), {files, ranks, over});
    expect_symmetric(Board({8, 8}, Shape::klein), {files, ranks, over});
    expect_symmetric(Board({8, 8}, Shape::sphere), {files, ranks, round});
    expect_symmetric(Board({8, 8}, Shape::cone), {files, round});
}

TEST(Symmetry, OfSpaces) {
    expect_symmetric(Board({4, 4, 4}, Shape::flat), {mirroring(0), mirroring(2), swapping(0, 2)});
    expect_symmetric(Board({3, 3, 3, 3}, Shape::flat), {mirroring(3), swapping(1, 3)});
}

}  // namespace
}  // namespace dawson::test
