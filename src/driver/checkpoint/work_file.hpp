#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "compose/enumerate/enumeration_store.hpp"
#include "driver/inputs.hpp"
#include "rules/version.hpp"
#include "solver/store/result_store.hpp"

// The files of checkpoints and of shards' parts. docs/long-runs.md describes their format.

namespace dawson {

inline constexpr int work_file_version = 2;

/// The values of command-line flags, by name without the dashes. A switch has an empty value.
using FlagValues = std::multimap<std::string, std::string>;

/// All that decides the output of a run.
struct RunSpec {
    std::string command;
    FlagValues flags;  ///< Those that shape the output and differ from their defaults.
    std::vector<LoadedFile> inputs;

    bool operator==(const RunSpec&) const = default;
};

/// A copy of the work that a run has finished.
struct SavedResults {
    ResultStore::Entries entries;
    ResultStore::Values values;
    EnumerationStore::UnitResults enumeration_units;

    bool operator==(const SavedResults&) const = default;
};

struct WorkFile {
    enum class Kind : std::uint8_t { checkpoint, part };

    Kind kind = Kind::checkpoint;
    RunSpec spec;
    ResultStore::Shard shard;
    SavedResults results;
    int format = work_file_version;  ///< The version in which the file was written.
    int rules = rules_version;       ///< The version under which its results were found.
};

std::string work_file_text(const WorkFile& work);

/// Reads a file of this or an earlier version. Throws `InputError`, naming the file, if it is
/// damaged or of another kind, and `Stopped` if `stop` is raised.
WorkFile read_work_file(const std::string& path, WorkFile::Kind kind,
                        const std::atomic<bool>* stop = nullptr);

}  // namespace dawson
