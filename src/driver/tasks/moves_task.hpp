#pragma once

#include "driver/job.hpp"

// The work of `dawson moves` on one entry of the input. Some conditions allow more turns than could
// ever be listed, so these write each as it is found, and obey the job's limits.

namespace dawson {

/// Writes a line for each legal turn of each twin, `with_paths` also the squares that it passes.
void list_moves_as_text(Job& job, bool with_paths);

/// Writes one line of JSON.
void list_moves_as_json(Job& job);

}  // namespace dawson
