#include "platform/process.hpp"

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "platform/resource_limits.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dawson {

void prepare_process() {
    std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit is then a write error like any other.
#ifdef __GLIBC__
    // Each further arena reserves 64 MB, and a thread that cannot get one maps every block alone.
    const std::size_t arenas = address_space_limit() / (8 * address_space_per_core);
    if (arenas < 1024) {
        mallopt(M_ARENA_MAX, std::max(static_cast<int>(arenas), 1));
        return;
    }
    // A thread's arena would otherwise grow by a system call for each page.
    constexpr int spare_bytes = 4 << 20;
    mallopt(M_TOP_PAD, spare_bytes);
    mallopt(M_MMAP_THRESHOLD, spare_bytes);
#endif
}

std::vector<std::string> program_arguments(int count, const char* const* words) {
    return {words + std::min(count, 1), words + count};
}

std::string environment_value(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return value != nullptr ? value : "";
}

/// As the XDG specification has it, which ignores a relative path.
std::string user_cache_folder() {
    std::string folder = environment_value("XDG_CACHE_HOME");
    if (folder.starts_with('/')) return folder;
    const std::string home = environment_value("HOME");
    return home.empty() ? "" : home + "/.cache";
}

}  // namespace dawson
