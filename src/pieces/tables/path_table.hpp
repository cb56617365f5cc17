#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/lazy.hpp"
#include "core/square_mask.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// One way of capturing on a square from another.
struct CapturePath {
    SquareMask passed;           ///< These must be vacant. Neither end is among them.
    Square hurdle = no_square;   ///< If set, a man must stand there.
    Square landing = no_square;  ///< If set, the captor goes on to there.
};

/// The "between" table of one kind and side, on a board of up to 256 squares: it tells whether a
/// man attacks a square without following a ray. It ignores en passant.
class PathTable {
public:
    /// Whether the table can hold all captures of the walk: leaps, rides and hops, also lame,
    /// turning or as a locust.
    static bool describes(const Walk& walk);

    /// The paths to a target are compiled from `rays_from` on first use. The walk must outlive the
    /// table.
    PathTable(const Walk& walk, std::uint32_t square_count,
              std::function<const SquareRays&(Square)> rays_from);

    /// On a joined board there may be several.
    [[nodiscard]] std::span<const CapturePath> between(Square from, Square target) const {
        const Row& row = rows_[target].get([&] { return make_row(target); });
        return {row.paths.data() + row.first[from], row.paths.data() + row.first[from + 1]};
    }

private:
    /// The paths to one target, sorted by origin.
    struct Row {
        std::vector<std::uint32_t> first;  // By origin, and one more.
        std::vector<CapturePath> paths;
    };

    [[nodiscard]] Row make_row(Square target) const;

    const Walk& walk_;
    std::function<const SquareRays&(Square)> rays_from_;
    std::vector<Lazy<Row>> rows_;
};

}  // namespace dawson
