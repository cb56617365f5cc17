#include "pieces/tables/closed_line_cache.hpp"

namespace dawson {

std::span<const Square> Circuits::find(const Cursor& start) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_heading_.find(start.heading);
    return found == by_heading_.end() ? std::span<const Square>{} : found->second[start.square];
}

std::span<const Square> Circuits::keep(const Board& board, const Cursor& start, const Line& line) {
    constexpr std::size_t shortest_shared = 100;
    if (line.size() < shortest_shared || line.back() != start.square) return {};
    const std::scoped_lock lock(mutex_);
    Line& laps = laps_.emplace_back(line);
    laps.insert(laps.end(), line.begin(), line.end());
    Cursor cursor = start;
    for (std::size_t index = 0; index < line.size(); ++index) {
        auto& rounds = by_heading_[cursor.heading];
        rounds.resize(board.square_count());
        rounds[cursor.square] = std::span(laps).subspan(index, line.size());
        cursor = board.step(cursor).value_or(cursor);
    }
    return std::span(laps).first(line.size());
}

}  // namespace dawson
