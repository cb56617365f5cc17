#pragma once

#include <cstdint>
#include <vector>

#include "conditions/families.hpp"

namespace dawson {

/// The number of each square's cell.
using GridCells = std::vector<std::uint32_t>;

GridCells grid_cells(const RulesBuilder& builder, const ConditionUse& use);

Installer install_grid;

}  // namespace dawson
