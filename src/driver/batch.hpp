#pragma once

#include <functional>

#include "driver/exit_status.hpp"
#include "driver/inputs.hpp"
#include "driver/job.hpp"
#include "driver/output_callbacks.hpp"
#include "driver/search_options.hpp"

namespace dawson {

/// Does `work` for each problem of the inputs, refused ones too, and returns the worst status.
/// The output comes in the order of the input, while that is still being read. When `options.stop`
/// is raised, the problems that were begun are reported as partial, and the others are left out.
///
/// The first unfinished problem gets all threads and the whole table, and writes its output
/// directly. Meanwhile the problems behind it are solved speculatively, on one thread each, into a
/// buffer. One that needs more time, table or buffer than it has there is postponed: its output is
/// dropped, and it is solved anew when it has become the first. So `work` may run twice for a
/// problem.
Status run_batch(const Inputs& inputs, const SearchOptions& options,
                 const std::function<void(Job&)>& work,
                 const OutputCallbacks& output = console_output());

}  // namespace dawson
