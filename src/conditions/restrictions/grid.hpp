#pragma once

#include <cstdint>
#include <vector>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// The number of each square's cell.
using GridCells = std::vector<std::uint32_t>;

GridCells grid_cells(const RulesBuilder& builder, const Condition& condition);

Installer install_grid;

}  // namespace dawson
