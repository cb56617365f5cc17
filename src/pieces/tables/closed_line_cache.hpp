#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <span>
#include <vector>

#include "geometry/board.hpp"

namespace dawson {

/// Stores each very long closed line once, for all the squares on it. On a 63x64 torus one diagonal
/// passes every square, so a copy for each square would need memory of the area squared.
class ClosedLineCache {
public:
    /// The stored line that leads from the cursor back to it; empty if there is none.
    std::span<const Square> find(const Cursor& start);

    /// Stores a line of `Board::lines` and returns the copy; empty if it is open or short.
    std::span<const Square> keep(const Board& board, const Cursor& start, const Line& line);

private:
    std::mutex mutex_;
    // Each line is stored twice over, so that the round from any of its squares is contiguous.
    std::deque<Line> doubled_lines_;
    std::map<Vector, std::vector<std::span<const Square>>> by_heading_;
};

}  // namespace dawson
