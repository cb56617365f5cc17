#pragma once

#include "driver/job.hpp"

// The work of `dawson moves` on one entry of the input. Some conditions allow more turns than could
// ever be listed, so these write each as it is found, and obey the job's limits.

namespace dawson {

struct MoveListing {
    bool back = false;        ///< The last moves, in place of the next.
    bool with_paths = false;  ///< The text also has the squares that each passes.
};

/// Writes a line for each legal turn of each twin.
void list_moves_as_text(Job& job, const MoveListing& listing);

/// Writes one line of JSON.
void list_moves_as_json(Job& job, const MoveListing& listing);

}  // namespace dawson
