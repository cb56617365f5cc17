#pragma once

#include <vector>

#include "problem/options.hpp"
#include "solver/parallel/work_item.hpp"

namespace dawson {

/// The first moves of a phase under Popeye's numbers, which count those that leave the mover in
/// check too.
struct FirstMoves {
    struct Entry {
        Turn turn;
        int number = 0;
        bool is_legal = true;
    };
    std::vector<Entry> entries;  ///< Those that StartMoveNumber and UpToMoveNumber leave.
    std::vector<Turn> legal;     ///< The legal ones among them.
};

/// Whether the options leave out first moves.
inline bool picks_first_moves(const Options& options) {
    return !options.start_move_number.empty() || !options.up_to_move_number.empty();
}

FirstMoves first_moves(Searcher& searcher, const StipulationCursor& cursor, const Options& options);

}  // namespace dawson
