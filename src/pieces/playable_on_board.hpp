#pragma once

#include "pieces/move_tables.hpp"

namespace dawson {

/// Throws `InputError`, naming the man and the board, if the kind has no meaning there.
void require_playable(const MoveTables& move_tables, Kind kind);

}  // namespace dawson
