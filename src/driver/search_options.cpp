#include "driver/search_options.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "platform/resource_limits.hpp"
#include "platform/signal_watchdog.hpp"

namespace dawson {
namespace {

/// Read once, since it takes a dozen files.
const ResourceLimits& known_process_limits() {
    static const ResourceLimits limits = process_limits();
    return limits;
}

}  // namespace

Resources within_memory(Resources wanted) {
    const std::size_t space = address_space_limit();
    wanted.hash_bytes =
        std::min({wanted.hash_bytes, space / 4, known_process_limits().memory_bytes / 4 * 3});
    wanted.threads = static_cast<int>(
        std::clamp<std::size_t>(space / address_space_per_core, 1, wanted.threads));
    return wanted;
}

Resources default_resources() { return within_memory({.threads = known_process_limits().cores}); }

SearchLimits SearchOptions::limits_for(const Options& options) const {
    if (on_problem_start) on_problem_start();
    std::optional<double> seconds = options.max_seconds;
    if (max_seconds > 0) seconds = std::min(seconds.value_or(max_seconds), max_seconds);
    SearchLimits limits;
    limits.stop = stop;
    if (seconds) limits.deadline = seconds_from_now(*seconds);
    return limits;
}

}  // namespace dawson
