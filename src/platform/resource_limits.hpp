#pragma once

#include "solver/solver.hpp"

namespace dawson::cli {

/// Keeps the allocator from wasting a rationed address space. Call it before any thread starts.
void prepare_allocator();

/// The same, with no more table and threads than the machine, the container and `ulimit` have
/// memory for.
Resources within_memory(Resources wanted);

}  // namespace dawson::cli
