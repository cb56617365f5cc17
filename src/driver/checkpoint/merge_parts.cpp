#include "driver/checkpoint/merge_parts.hpp"

#include <fmt/core.h>

#include <map>

namespace dawson {

MergedParts merge_parts(const std::vector<std::string>& paths, StoredResults& results,
                        const std::atomic<bool>* stop) {
    if (paths.empty()) throw InputError("name the part of each shard");
    MergedParts merged;
    int shard_count = 0;
    std::map<int, std::string> path_of_shard;
    for (const std::string& path : paths) {
        const WorkFile part = read_work_file(path, WorkFile::Kind::part, stop);
        if (path_of_shard.empty()) {
            merged.spec = part.spec;
            shard_count = part.shard.count;
        } else if (part.spec != merged.spec || part.shard.count != shard_count) {
            throw InputError(fmt::format("'{}' and '{}' belong to different inputs or commands",
                                         paths.front(), path));
        }
        const auto [earlier, is_new] = path_of_shard.try_emplace(part.shard.index, path);
        if (!is_new) {
            throw InputError(fmt::format("'{}' and '{}' are both shard {}", earlier->second, path,
                                         part.shard.index + 1));
        }
        merged.notes += results.add(part, path);
    }
    for (int index = 0; index < shard_count; ++index) {
        if (path_of_shard.contains(index)) continue;
        throw InputError(fmt::format("shard {}/{} is missing", index + 1, shard_count));
    }
    results.solver.is_merged = true;
    return merged;
}

}  // namespace dawson
