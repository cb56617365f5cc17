#pragma once

#include <string>

#include "driver/checkpoint/work_file.hpp"

namespace dawson {

/// The work that a long run has finished. Its searches read it and add to it, on any thread.
struct StoredResults {
    ResultStore solver;
    EnumerationStore enumeration;

    /// Adds the results of the file that was read from `path`. If they were found under older
    /// rules, it adds none, and returns a note for the user; otherwise an empty text.
    [[nodiscard]] std::string add(const WorkFile& work, const std::string& path);

    /// A copy of the present results, ready to be written.
    [[nodiscard]] WorkFile as_file(WorkFile::Kind kind, const RunSpec& spec) const;
    [[nodiscard]] SavedResults copy() const;
};

}  // namespace dawson
