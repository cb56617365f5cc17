#pragma once

#include <span>
#include <string_view>

#include "core/function_ref.hpp"
#include "problem/setting.hpp"
#include "text/token.hpp"

namespace dawson {

/// The game whose FEN has these ranks of nine files: `Shogi` if they are nine, `Xiangqi` if ten,
/// and else none.
std::string_view game_by_size(std::string_view ranks);

/// Reads the fields of a FEN on the setting's board. The men go to `place`, each with its letter,
/// and the other fields into the setting. `game` is the whole game, or null. Throws `InputError`.
void read_fen(std::span<const Token> fields, const ConditionUse* game, Setting& setting,
              FunctionRef<void(const PlacedMan&, const Token&)> place);

}  // namespace dawson
