#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "conditions/common/square_geometry.hpp"

namespace dawson {

/// `square_distance` in whole units, from a table if the board is flat and small.
class DistanceTable {
public:
    DistanceTable(const Board& board, double units_per_square)
        : board_(board), scale_(units_per_square) {
        if (board.shape() != Shape::flat || board.square_count() > SquareMask::exact_squares)
            return;
        size_ = board.square_count();
        for (Square from{}; from < size_; from = Square{from + 1}) {
            for (Square to{}; to < size_; to = Square{to + 1}) table_.push_back(compute(from, to));
        }
    }

    [[nodiscard]] std::int64_t operator()(Square from, Square to) const {
        return from < size_ && to < size_ ? table_[from * size_ + to] : compute(from, to);
    }

private:
    [[nodiscard]] std::int64_t compute(Square from, Square to) const {
        return std::llrint(scale_ * square_distance(board_, from, to));
    }

    Board board_;
    double scale_;
    std::uint32_t size_ = 0;
    std::vector<std::int64_t> table_;
};

}  // namespace dawson
