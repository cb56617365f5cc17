#include "platform/resource_limits.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dawson {
namespace {

/// Lowers the limits to those of one control group. For no limit, version 2 writes `max`, which is
/// read as no number, and version 1 writes a quota of -1.
void apply_control_group(const std::filesystem::path& folder, ResourceLimits& limits) {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
        std::size_t bytes = 0;
        if (!(std::ifstream(folder / name) >> bytes)) continue;
        limits.memory_bytes = std::min(limits.memory_bytes, bytes);
    }
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(folder / "cpu.max") >> quota >> period)) {
        std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
        std::ifstream(folder / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return;
    limits.cores = static_cast<int>(std::min<std::int64_t>(limits.cores, (quota - 1) / period + 1));
}

int cores_by_affinity() {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

ResourceLimits control_group_limits(const std::string& root) {
    ResourceLimits limits;
    // A group is bound by all its ancestors. A container sees only the top one, which is its own.
    const auto apply_with_ancestors = [&](const char* hierarchy, std::filesystem::path group) {
        for (;; group = group.parent_path()) {
            apply_control_group(root + "/sys/fs/cgroup/" + hierarchy + group.string(), limits);
            if (!group.has_relative_path()) return;
        }
    };
    // Each line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
    std::ifstream groups(root + "/proc/self/cgroup");
    for (std::string id, controllers, group; std::getline(groups, id, ':') &&
                                             std::getline(groups, controllers, ':') &&
                                             std::getline(groups, group);) {
        for (const char* hierarchy : {"", "cpu", "memory"}) {
            const std::string name = std::string(",") + hierarchy + ',';
            if ((',' + controllers + ',').find(name) == std::string::npos) continue;
            apply_with_ancestors(hierarchy, group);
        }
    }
    return limits;
}

ResourceLimits process_limits() {
    ResourceLimits limits = control_group_limits();
    limits.cores = std::min(limits.cores, cores_by_affinity());
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) {
        limits.memory_bytes =
            std::min(limits.memory_bytes, static_cast<std::size_t>(pages) * sysconf(_SC_PAGESIZE));
    }
    return limits;
}

std::size_t address_space_limit() {
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
        bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    }
    return bytes;
}

void prepare_allocator() {
#ifdef __GLIBC__
    // Each further arena reserves 64 MB, and a thread that cannot get one maps every block alone.
    const std::size_t arenas = address_space_limit() / (8 * address_space_per_core);
    if (arenas < 1024) mallopt(M_ARENA_MAX, std::max(static_cast<int>(arenas), 1));
#endif
}

}  // namespace dawson
