#pragma once

#include "compose/complete/complete.hpp"
#include "driver/compose/compose_run.hpp"
#include "driver/compose/read_spec.hpp"

namespace dawson {

/// Completes each twin of each problem of the inputs by itself, and returns the worst status. The
/// count of `options` takes the place of that of `how`.
Status complete_schemes(const Inputs& inputs, const SpecOptions& material, CompleteOptions how,
                        const ComposeOptions& options,
                        const OutputCallbacks& output = console_output());

}  // namespace dawson
