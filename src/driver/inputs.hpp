#pragma once

#include <string>
#include <vector>

#include "cli/arguments/arguments.hpp"
#include "core/function_ref.hpp"
#include "language/reader/read_result.hpp"
#include "text/line_reader.hpp"

namespace dawson::cli {

/// The bytes of a file, up to its end or until those so far make `wants_more` say no. `-` is
/// standard input. Throws `InputError` if it cannot be read.
std::string file_start(const std::string& path, FunctionRef<bool(std::string_view)> wants_more);

struct LoadedFile {
    std::string name;
    std::string bytes;

    bool operator==(const LoadedFile&) const = default;
};

/// The files that a subcommand reads.
struct Inputs {
    std::vector<std::string> files;
    std::vector<LoadedFile> loaded;  ///< If there are any, they stand for the files.
    ReadOptions options;
    /// If set, the bytes of each file pass through what it returns.
    std::function<ByteSource(ByteSource)> tap;

    /// Declares `FILE...` and `--stipulation`.
    void declare(Arguments& arguments);

    /// Reads the files into `loaded`, unless that has been done.
    void load();

    /// Visits every entry of every file as it arrives, and reports nothing.
    void for_each_reading(FunctionRef<void(ReadResult&)> visit) const;

    /// Visits every problem, and returns the worst status. It reports the warnings, the problems
    /// that are refused, and an `InputError` that `visit` throws; none stops the others.
    [[nodiscard]] Status for_each_problem(FunctionRef<Status(const ReadResult&)> visit) const;

    /// The same for each twin, after printing its line if it has one.
    [[nodiscard]] Status for_each_twin(FunctionRef<void(const Setting&, Language)> visit) const;
};

}  // namespace dawson::cli
