#include "analysis/anticipation/matrix_aligner.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

namespace dawson {
namespace {

/// Round a seam, the shift of the least length.
int shortest_shift(int distance, int period) {
    if (period == 0) return distance;
    distance = (distance % period + period) % period;
    return 2 * distance > period ? distance - period : distance;
}

}  // namespace

void MatrixAligner::pair_equal_men(const Matrix& from, const Matrix& to) {
    for (std::vector<Pair>& pairs : pairs_) pairs.clear();
    // Only boards with thousands of equal men reach this, and their first men then decide.
    constexpr std::size_t most_pairs = 1 << 20;
    for (const Matrix::Item& one : from.men) {
        if (pairs_[0].size() + pairs_[1].size() > most_pairs) break;
        for (const Matrix::Item& other : to.men) {
            if (one.sort != other.sort) continue;
            if (one.colour == other.colour) pairs_[0].push_back({&one, &other});
            if (reversed(one.colour) == other.colour) pairs_[1].push_back({&one, &other});
        }
    }
}

Alignment MatrixAligner::align(const Matrix& from, const Matrix& to) {
    span_ = std::max({from.width, from.height, to.width, to.height});
    const std::size_t side = 2 * static_cast<std::size_t>(span_);
    votes_.resize(std::max(votes_.size(), side * side));
    pair_equal_men(from, to);
    const bool is_same_size = from.width == to.width && from.height == to.height;
    const int file_period = is_same_size && (from.joins_files || to.joins_files) ? to.width : 0;
    const int rank_period = is_same_size && (from.joins_ranks || to.joins_ranks) ? to.height : 0;
    Alignment best;
    for (int number = 0; number < MatrixTransform::count; ++number) {
        MatrixTransform transform = MatrixTransform::numbered(number);
        if (transform.swaps_axes && file_period != rank_period) continue;
        transform.file_period = file_period;
        transform.rank_period = rank_period;
        vote(from, pairs_[transform.swaps_colours ? 1 : 0], transform, best);
    }
    return best;
}

void MatrixAligner::vote(const Matrix& from, const std::vector<Pair>& pairs,
                         MatrixTransform transform, Alignment& best) {
    for (const Pair& pair : pairs) {
        if (pair.from->is_pawn && !transform.keeps_pawns()) continue;
        const Vector point = transform.image(from, pair.from->x, pair.from->y);
        const int dx = shortest_shift(pair.to->x - point[0], transform.file_period);
        const int dy = shortest_shift(pair.to->y - point[1], transform.rank_period);
        const int cell = (dx + span_) * 2 * span_ + dy + span_;
        if (votes_[cell].men++ == 0) voted_.push_back(cell);
        votes_[cell].weight += pair.from->weight;
    }
    const auto length = [](const MatrixTransform& shift) {
        return std::abs(shift.dx) + std::abs(shift.dy);
    };
    for (const int cell : voted_) {
        const Votes votes = std::exchange(votes_[cell], {});
        if (votes.weight < best.weight) continue;
        transform.dx = cell / (2 * span_) - span_;
        transform.dy = cell % (2 * span_) - span_;
        if (votes.weight > best.weight || length(transform) < length(best.transform)) {
            best = {transform, votes.men, votes.weight};
        }
    }
    voted_.clear();
}

double position_similarity(const Matrix& from, const Matrix& to, const Alignment& alignment) {
    int total = alignment.weight + static_cast<int>(to.men.size()) - alignment.men;
    for (const Matrix::Item& man : from.men) total += man.weight;
    return total == 0 ? 0 : 2.0 * alignment.weight / total;
}

}  // namespace dawson
