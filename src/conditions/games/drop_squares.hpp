#pragma once

#include <vector>

#include "rules/general_game.hpp"

namespace dawson {

/// The empty squares on which a man may be put from outside the board. None lies at infinity.
inline std::vector<Square> vacant_squares(const GeneralGame& game) {
    std::vector<Square> squares;
    for (Square square{}; square < game.board().finite_count(); square = Square{square + 1}) {
        if (game.position().at(square).is_empty()) squares.push_back(square);
    }
    return squares;
}

/// Whether the man may be put on such a square. A pawn may from its second rank up to
/// `last_pawn_rank`, counted from 1, but not where it would promote.
inline bool may_land(const Rules& rules, Man man, Square square, int last_pawn_rank) {
    if (!rules.move_tables->is_pawn(man.kind())) return true;
    const Side side = man.belongs_to(Side::white) ? Side::white : Side::black;
    const int rank = rules.board().rank_for(side, square) + 1;
    return rank >= 2 && rank <= last_pawn_rank && !rules.promotes(man.kind(), side, square);
}

}  // namespace dawson
