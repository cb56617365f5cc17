#pragma once

#include <string>
#include <thread>

#include "driver/checkpoint/work_file.hpp"

namespace dawson::cli {

/// The work that a long run has finished.
struct StoredResults {
    ResultStore store;
    EnumerationStore enumeration_store;

    void add(const WorkFile& work);
    [[nodiscard]] WorkFile as_file(WorkFile::Kind kind, const RunSpec& run_spec) const;
};

/// Keeps the records in a file, from when it is made until it goes.
class Checkpoint {
public:
    /// Adds to the records what the file holds, if it exists. Throws `InputError`, and leaves it
    /// untouched, if it is damaged, belongs to other work or cannot be written.
    Checkpoint(std::string path, const RunSpec& run_spec, StoredResults& records,
               double seconds_between);
    Checkpoint(const Checkpoint&) = delete;
    Checkpoint& operator=(const Checkpoint&) = delete;
    ~Checkpoint();

private:
    void save();
    void save_news() noexcept;

    std::string path_;
    WorkFile saved_;
    const StoredResults& records_;
    bool has_failed_ = false;
    std::jthread saver_;
};

}  // namespace dawson::cli
