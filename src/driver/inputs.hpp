#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "language/reader/read_options.hpp"
#include "language/reader/read_result.hpp"

namespace dawson {

/// An input that is in memory. Messages use its name.
struct LoadedFile {
    std::string name;
    std::string bytes;

    bool operator==(const LoadedFile&) const = default;
};

/// The files or texts whose problems a run reads. Reading throws `Stopped` once `stop` is raised.
struct Inputs {
    std::vector<std::string> files;  ///< `-` is standard input, and so is an empty list.
    std::vector<LoadedFile> loaded;  ///< If there are any, they are read in place of `files`.
    ReadOptions options;
    const std::atomic<bool>* stop = nullptr;

    /// Reads the files into `loaded`, unless that has been done. Throws `InputError`.
    void load();

    /// In bytes; nothing if one of the files is a pipe.
    [[nodiscard]] std::optional<std::uint64_t> total_size() const;

    /// Visits each entry of each file as it arrives, and keeps `bytes_read` up to date if given.
    void for_each_entry(FunctionRef<void(ReadResult&)> visit,
                        std::atomic<std::uint64_t>* bytes_read = nullptr) const;
};

/// The bytes of a file, up to its end or until `wants_more` returns false for those read so far.
/// Throws `InputError` if it cannot be read.
std::string read_file_while(const std::string& path, const std::atomic<bool>* stop,
                            FunctionRef<bool(std::string_view)> wants_more);

/// The warnings and the error of an entry, each with the line that it is about.
std::string entry_messages(const ReadResult& entry);

}  // namespace dawson
