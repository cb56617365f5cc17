#pragma once

#include "driver/exit_status.hpp"

namespace dawson::cli {

/// Reads the command line, and runs the subcommand that it names. Throws `InputError` for bad
/// usage, and whatever the subcommand throws.
Status run_command_line(int count, const char* const* words);

}  // namespace dawson::cli
