#pragma once

#include <cstdint>

#include "driver/compose/compose_run.hpp"
#include "driver/inputs.hpp"

namespace dawson {

enum class ReviseMode : std::uint8_t { repair, economy, twins };

/// How many repairs are written unless the options say. The other modes write all that they find.
inline constexpr int usual_repair_count = 10;

/// Revises each twin of each problem of the inputs, and returns the worst status.
Status revise_problems(ReviseMode mode, const Inputs& inputs, const ComposeOptions& options,
                       const OutputCallbacks& output = console_output());

}  // namespace dawson
