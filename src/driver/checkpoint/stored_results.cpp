#include "driver/checkpoint/stored_results.hpp"

#include <fmt/core.h>

namespace dawson {

std::string StoredResults::add(const WorkFile& work, const std::string& path) {
    if (work.rules != rules_version) {
        return fmt::format(
            "dawson: note: the rules have been corrected since '{}' was written, so its work is "
            "searched again\n",
            path);
    }
    for (const auto& [key, entry] : work.results.entries) {
        solver.record({.low = key.second, .high = key.first}, entry);
    }
    for (const auto& [key, value] : work.results.values) {
        solver.record_value({.low = key.second, .high = key.first}, value);
    }
    for (const auto& [key, unit] : work.results.enumeration_units) enumeration.record(key, unit);
    return {};
}

WorkFile StoredResults::as_file(WorkFile::Kind kind, const RunSpec& spec) const {
    return {kind, spec, solver.shard.value_or(ResultStore::Shard{}), copy()};
}

SavedResults StoredResults::copy() const {
    return {solver.entries(), solver.values(), enumeration.unit_results()};
}

}  // namespace dawson
