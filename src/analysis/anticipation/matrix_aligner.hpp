#pragma once

#include <cstdint>
#include <vector>

#include "analysis/anticipation/matrix.hpp"

namespace dawson {

/// The transform that lays most of one matrix on equal men of another.
struct Alignment {
    MatrixTransform transform;
    int men = 0;     ///< How many it lays there.
    int weight = 0;  ///< The sum of their weights.
};

/// Finds the best alignment by voting, as a Hough transform does: under each symmetry, each pair of
/// equal men votes for the shift that lays the one on the other. So it tries every shift that
/// matches any man, in a time that grows only with the number of such pairs. A pawn votes only
/// under the symmetries that keep its direction.
class MatrixAligner {
public:
    /// Of equally good alignments, it gives the simplest.
    Alignment align(const Matrix& from, const Matrix& to);

private:
    struct Pair {
        const Matrix::Item* from;
        const Matrix::Item* to;
    };
    struct Votes {
        int men = 0;
        int weight = 0;
    };

    void pair_equal_men(const Matrix& from, const Matrix& to);
    void vote(const Matrix& from, const std::vector<Pair>& pairs, MatrixTransform transform,
              Alignment& best);

    std::vector<Pair> pairs_[2];  ///< With the same colour, and with the opposite one.
    std::vector<Votes> votes_;    ///< By shift. All are zero between two calls of `vote`.
    std::vector<int> voted_;
    int span_ = 0;  ///< No shift is as long.
};

/// From 0 to 1: the weight of the matched men of both sides against that of all their men.
double position_similarity(const Matrix& from, const Matrix& to, const Alignment& alignment);

}  // namespace dawson
