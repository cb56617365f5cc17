#pragma once

#include "core/function_ref.hpp"
#include "driver/job.hpp"
#include "formats/json/json_text.hpp"

namespace dawson {

/// Writes the line of JSON for the job's entry, refused or not. `add_twin` adds the objects for
/// one twin to the array, or else throws `InputError` before it has added anything.
void write_json_line(Job& job, FunctionRef<void(const Twin&, SpooledJsonArray&)> add_twin);

}  // namespace dawson
