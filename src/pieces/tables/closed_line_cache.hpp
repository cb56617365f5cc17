#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <vector>

#include "geometry/board.hpp"

namespace dawson {

/// Keeps each very long closed line once, for all the squares on it. On a 63x64 torus one diagonal
/// passes every square, and a copy a square would cost the area squared.
class Circuits {
public:
    /// The line from the cursor round to itself, if it has been kept; otherwise nothing.
    std::span<const Square> find(const Cursor& start);

    /// Keeps a line of `Board::lines` if it is closed and long enough, and returns it as kept.
    std::span<const Square> keep(const Board& board, const Cursor& start, const Line& line);

private:
    std::mutex mutex_;
    std::deque<Line> laps_;  // Each holds two rounds, so that a round from any square lies in it.
    std::map<Vector, std::vector<std::span<const Square>>> by_heading_;
};

}  // namespace dawson
