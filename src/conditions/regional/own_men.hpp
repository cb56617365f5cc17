#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// The kind that the game gives this code.
Kind own_kind(const PieceTypes& kinds, std::string_view code);

/// White's men by their codes, rank by rank from its home, with a dot for an empty square. Black's
/// stand opposite them through the centre.
std::vector<PlacedMan> array_of_ranks(const Diagram& diagram,
                                      std::initializer_list<std::string_view> ranks);

/// Sets `Rules::may_stand` by a man's code, its rank from its own end, and its file from the
/// middle.
void limit_squares(RulesBuilder& builder, bool (*may_stand)(char code, int rank, int file));

/// Refuses men that are not the game's or stand where `Rules::may_stand` forbids it, and all
/// conditions other than those named.
void require_own_men(const RulesBuilder& builder, const Condition& game,
                     std::initializer_list<std::string_view> other_conditions = {});

/// `White's pawn on e4`
std::string man_in_words(const RulesBuilder& builder, const PlacedMan& placed);

inline Side owner_of(Man man) { return man.belongs_to(Side::white) ? Side::white : Side::black; }

}  // namespace dawson
