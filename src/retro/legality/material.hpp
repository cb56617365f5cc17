#pragma once

#include <cstdint>
#include <string>

#include "retro/legality/retro_position.hpp"

namespace dawson::retro {

/// Why no game can lead to these men, whoever is to move; empty if no reason is found. It accounts
/// for pawns, captures, promotions and shut-in men, and takes the work that it does from `steps`.
std::string material_flaw(const RetroPosition& position, std::int64_t& steps);

}  // namespace dawson::retro
