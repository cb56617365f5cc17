#include "pieces/tables/closed_line_cache.hpp"

namespace dawson {

std::span<const Square> ClosedLineCache::find(const Cursor& start) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_heading_.find(start.heading);
    return found == by_heading_.end() ? std::span<const Square>{} : found->second[start.square];
}

std::span<const Square> ClosedLineCache::keep(const Board& board, const Cursor& start,
                                              const Line& line) {
    constexpr std::size_t shortest_shared = 100;
    if (line.size() < shortest_shared || line.back() != start.square) return {};
    const std::scoped_lock lock(mutex_);
    Line& doubled = doubled_lines_.emplace_back(line);
    doubled.insert(doubled.end(), line.begin(), line.end());
    Cursor cursor = start;
    for (std::size_t index = 0; index < line.size(); ++index) {
        auto& by_square = by_heading_[cursor.heading];
        by_square.resize(board.square_count());
        by_square[cursor.square] = std::span(doubled).subspan(index, line.size());
        cursor = board.step(cursor).value_or(cursor);
    }
    return std::span(doubled).first(line.size());
}

}  // namespace dawson
