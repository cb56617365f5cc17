#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "analysis/anticipation/matrix_aligner.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

/// The most men that any transform lays on equal ones, by trying every shift.
int most_men_in_common(const Matrix& from, const Matrix& to) {
    int most = 0;
    for (int number = 0; number < MatrixTransform::count; ++number) {
        MatrixTransform transform = MatrixTransform::numbered(number);
        transform.file_period = to.joins_files ? to.width : 0;
        if (transform.swaps_axes && to.joins_files) continue;
        for (int shift = 0; shift < 15 * 15; ++shift) {
            transform.dx = shift / 15 - 7;
            transform.dy = shift % 15 - 7;
            const auto is_matched = [&](const Matrix::Item& man) {
                const Vector point = transform.image(from, man.x, man.y);
                const Colour colour = transform.swaps_colours ? reversed(man.colour) : man.colour;
                return (!man.is_pawn || transform.keeps_pawns()) &&
                       std::ranges::any_of(to.men, [&](const Matrix::Item& other) {
                           return other.x == point[0] && other.y == point[1] &&
                                  other.sort == man.sort && other.colour == colour;
                       });
            };
            most = std::max(most, static_cast<int>(std::ranges::count_if(from.men, is_matched)));
        }
    }
    return most;
}

TEST(MatrixAligner, FindsWhatTryingEveryTransformFinds) {
    Random random(2200 + seed_offset());
    MatrixAligner aligner;
    for (int round = 0; round < case_count(20); ++round) {
        const Recipe recipe{
            .board = Board({8, 8}, round % 2 == 0 ? Shape::flat : Shape::vertical_cylinder)};
        const Matrix one(random_problem(random, recipe).setting.diagram);
        const Matrix other(random_problem(random, recipe).setting.diagram);
        EXPECT_EQ(aligner.align(one, other).men, most_men_in_common(one, other));
    }
}

TEST(Matrix, HasOneHashUnderEveryTransform) {
    Random random(2201 + seed_offset());
    for (int round = 0; round < case_count(32); ++round) {
        const Recipe recipe{.board = Board({8, 8}, Shape::torus), .has_pawns = false};
        const Matrix matrix(random_problem(random, recipe).setting.diagram);
        MatrixTransform transform = MatrixTransform::numbered(round % MatrixTransform::count);
        transform.dx = random.below(8);
        transform.dy = random.below(8);
        transform.file_period = transform.rank_period = 8;
        Matrix image = matrix;
        for (Matrix::Item& man : image.men) {
            const Vector point = transform.image(matrix, man.x, man.y);
            man.x = static_cast<std::int16_t>(point[0]);
            man.y = static_cast<std::int16_t>(point[1]);
            if (transform.swaps_colours) man.colour = reversed(man.colour);
        }
        EXPECT_EQ(invariant_hash(image), invariant_hash(matrix));
        ++image.men.back().sort;
        EXPECT_NE(invariant_hash(image), invariant_hash(matrix));
    }
}

TEST(Matrix, NamesTurnsAsTwinsDo) {
    // `Rotate 90` turns anticlockwise.
    const Problem problem = problem_of("Pieces White Kc3 Qd7 Sf2 Black Kh5 Twin Rotate 90");
    const Alignment alignment = MatrixAligner().align(Matrix(problem.twins[0].setting.diagram),
                                                      Matrix(problem.twins[1].setting.diagram));
    EXPECT_EQ(alignment.transform.text(), "turned anticlockwise");
}

const std::string small_collection =
    "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7 Stip #2\n"
    "Next Pieces White Kf3 Qc2 Sd4 Pe4 Black Ke6 Pe5f6 Stip #3\n"
    "Next Pieces Black Kf1 Rh8 Pg3 White Kh1 Bg1 Ph2g2 Stip #2 Option HalfDuplex\n"
    "Next Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7h7 Stip #2\n"
    "Next Board VerticalCylinder Pieces White Kc3 Ra5 Ph6 Black Kb1 Pa6h7 Stip #2\n"
    "Next Board VerticalCylinder Pieces White Ke3 Rc5 Pb6 Black Kd1 Pc6b7 Stip #2\n";

TEST(Find, RanksAChangedCopyFirst) {
    const Ran ran = run_shell(R"(cat >all
        echo 'Pieces White Kb2 Qe1 Bd3 Pc3 Black Kc5 Pc4b5 Stip #3' >new
        dawson find --count 1 new all | cut -f1,2,6)",
                              small_collection);
    EXPECT_TRUE(ran.out.starts_with(
        "new:1\tall:2\t6 of 7 men, mirrored left to right, shifted 1 left, shifted 1 up"))
        << ran.out;
    EXPECT_EQ(ran.err, "1 match in 6 entries\n");
}

TEST(Find, ComparesThePlay) {
    const Ran ran = run_shell("cat >all; head -1 all >new; dawson find new all | cut -f2,3,6",
                              small_collection);
    EXPECT_TRUE(ran.out.starts_with(
        "all:1\t100%\tsame position; 100% of the play\n"
        "all:3\t100%\tsame position, turned by 180 degrees, colours swapped; 100% of the play\n"
        "all:4\t"))
        << ran.out;
}

TEST(Find, ListsDuplicates) {
    EXPECT_EQ(run_shell("dawson find --duplicates | cut -f1,2,6", small_collection).out,
              "<stdin>:3\t<stdin>:1\tsame position, turned by 180 degrees, colours swapped\n"
              "<stdin>:6\t<stdin>:5\tsame position, shifted 2 left round the board\n");
    // Pawns keep their direction, and the twins of one problem are no duplicates.
    EXPECT_EQ(run_dawson("find --duplicates",
                         "Pieces White Kc3 Pd4 Black Ke6 Twin Shift a1 a2 Twin Rotate 90\n"
                         "Next Pieces White Kc6 Pd5 Black Ke3")
                  .out,
              "");
}

TEST(Find, NeedsACollection) { EXPECT_EQ(run_dawson("find", small_collection).status, 2); }

}  // namespace
}  // namespace dawson::test
