#pragma once

#include <string>
#include <vector>

#include "driver/exit_status.hpp"

// Popeye's own command line, for the editors and scripts that call it.

namespace dawson::cli {

/// Whether the arguments start with neither a subcommand nor an option of Dawson's own.
bool is_popeye_command_line(const std::vector<std::string>& arguments);

Status run_as_popeye(const std::vector<std::string>& arguments);

}  // namespace dawson::cli
