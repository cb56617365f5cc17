#include "conditions/common/square_geometry.hpp"

#include <cmath>

namespace dawson {

double square_distance(const Board& board, Square from, Square to) {
    if (board.shape() == Shape::flat && board.axes() == 2) {
        const int files = board.file(to) - board.file(from);
        const int ranks = board.rank(to) - board.rank(from);
        return std::sqrt(files * files + ranks * ranks);
    }
    const Vector start = board.coordinates(from);
    const Vector end = board.coordinates(to);
    int least = squared_length(end - start);
    if (board.shape() == Shape::flat) return std::sqrt(least);
    // Seen across a seam, the square is shifted by a whole or half board, or mirrored.
    const int width = board.width();
    const int height = board.height();
    const int mirrored_file = width - 1 - end[0];
    const int mirrored_rank = height - 1 - end[1];
    for (const int file :
         {end[0], end[0] - width, end[0] + width, end[0] - width / 2, end[0] + width / 2,
          mirrored_file, mirrored_file - width, mirrored_file + width}) {
        for (const int rank : {end[1], end[1] - height, end[1] + height, mirrored_rank,
                               mirrored_rank - height, mirrored_rank + height}) {
            const Vector leap = Vector{file, rank} - start;
            if (squared_length(leap) < least && board.leap(from, leap) == to) {
                least = squared_length(leap);
            }
        }
    }
    return std::sqrt(least);
}

}  // namespace dawson
