#pragma once

#include <cstddef>
#include <limits>
#include <string>

namespace dawson {

/// The cores and the memory that a process may use. Each is at its maximum if nothing limits it.
struct ResourceLimits {
    int cores = std::numeric_limits<int>::max();
    std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
};

/// The CPU quota, rounded up, and the memory limit of this process's control groups (version 1 or
/// 2), as Docker and Slurm set them. `root` is the folder that holds `proc` and `sys`.
ResourceLimits control_group_limits(const std::string& root = "/");

/// The least that the machine, the CPU affinity and the control groups allow.
ResourceLimits process_limits();

/// The address space that `ulimit` allows. It counts what is only reserved, such as stacks.
std::size_t address_space_limit();

/// A core needs room for the stacks of two threads, and for what they allocate.
inline constexpr std::size_t address_space_per_core = std::size_t{64} << 20;

/// Keeps the allocator from wasting a limited address space. Call it before any thread starts.
void prepare_allocator();

}  // namespace dawson
