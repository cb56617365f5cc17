#pragma once

#include <vector>

#include "solution/played_move.hpp"
#include "solution/probability.hpp"

namespace dawson {

/// The solution of a game of chance. All chances are those of the side that starts.
struct Odds {
    struct Throw {
        Kind kind = Kind::none;
        /// All that are best. With none, the side passes or, if in check, throws again.
        std::vector<PlayedTurn> best_moves;
        Probability chance;
    };

    Side side = Side::white;
    bool in_check = false;
    std::vector<Throw> throws;  ///< One for each face of the die; none if the game is over.
    Probability chance;         ///< Before the throw.
};

}  // namespace dawson
