#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

#include "driver/checkpoint/stored_results.hpp"

namespace dawson {

class Watchdog;

struct CheckpointOptions {
    std::string path;
    double seconds_between_saves = 30;
    std::function<void(std::string_view)> write_error;  ///< For notes and warnings.
    Watchdog* watchdog = nullptr;  ///< If set, it saves the file before it ends the process.
};

/// Keeps a run's results in a file: it saves them at intervals, and when it is destroyed.
class Checkpoint {
public:
    /// Adds to `results` what the file holds, if it exists. Throws `InputError`, and leaves the
    /// file untouched, if it is damaged, belongs to another run or cannot be written.
    Checkpoint(CheckpointOptions options, const RunSpec& spec, StoredResults& results);
    Checkpoint(const Checkpoint&) = delete;
    Checkpoint& operator=(const Checkpoint&) = delete;
    ~Checkpoint();

private:
    void resume();
    void save_if_changed();
    void save_or_warn() noexcept;

    CheckpointOptions options_;
    StoredResults& results_;
    std::mutex mutex_;  ///< Guards `saved_` and `is_on_disk_`.
    WorkFile saved_;
    bool is_on_disk_ = false;
    bool has_warned_ = false;
    std::jthread timer_;
};

}  // namespace dawson
