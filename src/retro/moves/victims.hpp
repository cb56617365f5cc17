#pragma once

#include <vector>

#include "rules/general_game.hpp"

namespace dawson {

/// The men that the side can have captured: the pawn, the officers of the board and of promotion,
/// and each sort of man of the diagram that is not royal.
std::vector<Man> possible_victims(const Rules& rules, Side captor);

/// False for a pawn on an end rank.
bool may_stand_on(const Rules& rules, Man man, Square square);

/// Every right to capture en passant that the side can offer by a long step of this man.
std::vector<EnPassant> en_passant_offers(GeneralGame game, Man man, Side side);

}  // namespace dawson
