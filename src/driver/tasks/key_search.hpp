#pragma once

#include <string>
#include <vector>

#include "core/function_ref.hpp"
#include "driver/job.hpp"

namespace dawson {

struct FoundKeys {
    std::vector<std::string> texts;
    bool is_complete = false;
};

/// Finds the keys of a twin, or in help and series play the first turns of its lines. It also
/// gives each to `visit`, once, as soon as it is found.
FoundKeys find_keys(Job& job, const Twin& twin, FunctionRef<void(const SolutionNode&)> visit);

}  // namespace dawson
