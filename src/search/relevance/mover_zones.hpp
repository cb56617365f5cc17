#pragma once

#include <vector>

#include "core/read_set.hpp"
#include "core/square_mask.hpp"

namespace dawson {

/// What the search of one man's moves has read.
struct MoverZone {
    explicit MoverZone(Square square) : from(square) {}

    Square from;  ///< `no_square` stands for the castlings and the special moves.
    ReadSet zone;
};

/// Which moves a search is to try.
struct MoverSelection {
    SquareMask men;
    bool has_special_moves = false;  ///< Castlings are among these.

    [[nodiscard]] bool empty() const { return men.empty() && !has_special_moves; }
};

/// Lets a search of the last move be repeated in part. The first search fills `zones`. After a
/// change of the position, only the men whose zones it has touched need to be `selected` again.
struct Movers {
    std::vector<MoverZone>* zones = nullptr;
    const MoverSelection* selected = nullptr;  ///< All, if null.
};

}  // namespace dawson
