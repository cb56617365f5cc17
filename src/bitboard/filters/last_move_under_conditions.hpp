#pragma once

// The tests of last_move.hpp, mate_in_two_filter.hpp and defence_score.hpp for `ConditionMoveGen`.

#include <vector>

#include "bitboard/movegen/condition_movegen.hpp"

namespace dawson::bits {

bool find_mates(const ConditionMoveGen& movegen, const BitPosition& position,
                ConditionMoveGen::Visit visit);
bool find_selfmates(const ConditionMoveGen& movegen, const BitPosition& position,
                    ConditionMoveGen::Visit visit);

template <class Visit>
bool any_mate(const ConditionMoveGen& movegen, const BitPosition& position, Visit&& visit) {
    return find_mates(movegen, position, visit);
}

template <class Visit>
bool any_selfmate(const ConditionMoveGen& movegen, const BitPosition& position, Visit&& visit) {
    return find_selfmates(movegen, position, visit);
}

bool can_mate(const ConditionMoveGen& movegen, const BitPosition& position);
bool can_check(const ConditionMoveGen& movegen, const BitPosition& position);
bool must_mate(const ConditionMoveGen& movegen, const BitPosition& position);
bool can_selfmate(const ConditionMoveGen& movegen, const BitPosition& position);

void add_first_moves(const ConditionMoveGen& movegen, const BitPosition& position, bool is_self,
                     BitMove likely, std::vector<BitMove>& moves);

int defence_score(const ConditionMoveGen& movegen, const BitPosition& position);

}  // namespace dawson::bits
