#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "driver/checkpoint/stored_results.hpp"

namespace dawson {

/// What the shards of a run were doing, and notes for the user about parts of older rules.
struct MergedParts {
    RunSpec spec;
    std::string notes;
};

/// Reads the part of every shard of a run into `results`. Throws `InputError` if one is missing,
/// doubled, damaged or from another run.
MergedParts merge_parts(const std::vector<std::string>& paths, StoredResults& results,
                        const std::atomic<bool>* stop = nullptr);

}  // namespace dawson
