#include "platform/resource_limits.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dawson::cli {
namespace {

constexpr std::size_t unlimited_bytes = std::numeric_limits<std::size_t>::max();
/// A core takes the stacks of two threads, and what they allocate.
constexpr std::size_t address_space_a_core = std::size_t{64} << 20;

/// What `ulimit` allows. It counts what is only reserved, such as stacks and all of the table.
std::size_t address_space() {
    std::size_t bytes = unlimited_bytes;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) continue;
        bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    }
    return bytes;
}

/// Past the limit of its control group, as under Docker or Slurm, a process is killed unwarned.
std::size_t control_group_memory() {
    std::size_t bytes = unlimited_bytes;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::/")) continue;
        for (std::filesystem::path group = line.substr(4);; group = group.parent_path()) {
            std::size_t limit = 0;
            if (std::ifstream("/sys/fs/cgroup" / group / "memory.max") >> limit)
                bytes = std::min(bytes, limit);
            if (!group.has_relative_path()) break;
        }
    }
    return bytes;
}

std::size_t real_memory() {
    const long pages = sysconf(_SC_PHYS_PAGES);
    return std::min(
        control_group_memory(),
        pages > 0 ? static_cast<std::size_t>(pages) * sysconf(_SC_PAGESIZE) : unlimited_bytes);
}

}  // namespace

void prepare_allocator() {
#ifdef __GLIBC__
    // Each further arena reserves 64 MB, and a thread that cannot get one maps every block alone.
    const std::size_t arenas = address_space() / (8 * address_space_a_core);
    if (arenas < 1024) mallopt(M_ARENA_MAX, std::max(static_cast<int>(arenas), 1));
#endif
}

Resources within_memory(Resources wanted) {
    static const std::size_t real = real_memory();
    const std::size_t space = address_space();
    wanted.hash_bytes = std::min({wanted.hash_bytes, space / 4, real / 4 * 3});
    wanted.threads =
        static_cast<int>(std::clamp<std::size_t>(space / address_space_a_core, 1, wanted.threads));
    return wanted;
}

}  // namespace dawson::cli
