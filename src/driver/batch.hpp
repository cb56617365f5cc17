#pragma once

#include <functional>

#include "cli/search_flags.hpp"
#include "driver/inputs.hpp"
#include "driver/job.hpp"

namespace dawson::cli {

/// Does `work` for each problem of the inputs, refused ones too, on all the threads that the flags
/// allow. The output appears in the order of the input, and while the input is still being read.
/// Ctrl-C and SIGTERM stop the problems that were begun, and the others are left out.
Status run_batch(const Inputs& inputs, const SearchFlags& flags,
                 const std::function<void(Job&)>& work);

}  // namespace dawson::cli
