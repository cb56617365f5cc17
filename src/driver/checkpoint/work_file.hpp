#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compose/enumerate/enumeration_store.hpp"
#include "driver/inputs.hpp"
#include "solver/store/result_store.hpp"

namespace dawson::cli {

/// All that decides the output of a long run.
struct RunSpec {
    std::string command;
    std::vector<int> choices;  ///< The values of the command's own flags.
    std::string stipulation;   ///< Of `--stipulation`.
    std::vector<LoadedFile> inputs;
    /// The names and values of its other flags that take a text.
    std::vector<std::pair<std::string, std::string>> texts;

    bool operator==(const RunSpec&) const = default;
};

/// A checkpoint or a shard's part: docs/long-runs.md describes the format.
struct WorkFile {
    enum class Kind : std::uint8_t { checkpoint, part };

    Kind kind = Kind::checkpoint;
    RunSpec run_spec;
    ResultStore::Shard shard;
    ResultStore::Entries entries;
    EnumerationStore::UnitResults unit_results;
};

Key key_of_text(std::string_view text);

std::string work_text(const WorkFile& work);
/// Throws `InputError`, naming the file, for one that is damaged or of another kind.
WorkFile read_work_file(const std::string& path, WorkFile::Kind kind);

}  // namespace dawson::cli
