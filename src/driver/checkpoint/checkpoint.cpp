#include "driver/checkpoint/checkpoint.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <utility>

#include "platform/console.hpp"

namespace dawson::cli {
namespace {

/// Whatever happens, the file is left with its old text or the whole of the new. Returns `errno`.
int replace_file(const std::string& path, std::string_view text) {
    std::string draft = path + ".XXXXXX";
    const int file = mkstemp(draft.data());
    if (file < 0) return errno;
    int fault = 0;
    while (fault == 0 && !text.empty()) {
        const ssize_t written = write(file, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(written);
        } else if (errno != EINTR) {
            fault = errno;
        }
    }
    if (fault == 0 && fsync(file) != 0) fault = errno;
    if (close(file) != 0 && fault == 0) fault = errno;
    if (fault == 0 && std::rename(draft.c_str(), path.c_str()) != 0) fault = errno;
    if (fault != 0) unlink(draft.c_str());
    return fault;
}

}  // namespace

void StoredResults::add(const WorkFile& work) {
    for (const auto& [key, entry] : work.entries) store.record({key.second, key.first}, entry);
    for (const auto& [unit, unit_result] : work.unit_results)
        enumeration_store.record(unit, unit_result);
}

WorkFile StoredResults::as_file(WorkFile::Kind kind, const RunSpec& run_spec) const {
    return {kind, run_spec, store.shard.value_or(ResultStore::Shard{}), store.entries(),
            enumeration_store.unit_results()};
}

Checkpoint::Checkpoint(std::string path, const RunSpec& run_spec, StoredResults& records,
                       double seconds_between)
    : path_(std::move(path)),
      saved_(records.as_file(WorkFile::Kind::checkpoint, run_spec)),
      records_(records) {
    if (access(path_.c_str(), F_OK) == 0) {
        WorkFile found = read_work_file(path_, WorkFile::Kind::checkpoint);
        if (found.run_spec != run_spec || found.shard != saved_.shard) {
            throw InputError(fmt::format(
                "the checkpoint '{}' belongs to another input, command or shard", path_));
        }
        records.add(found);
        saved_ = std::move(found);
    }
    save();
    saver_ = std::jthread([this, seconds_between](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, std::chrono::duration<double>(seconds_between),
                               [&] { return stop.stop_requested(); })) {
            save_news();
        }
    });
}

Checkpoint::~Checkpoint() {
    saver_ = {};
    save_news();
}

void Checkpoint::save() {
    const int fault = replace_file(path_, work_text(saved_));
    if (fault == 0) return;
    throw InputError(fmt::format("cannot write the checkpoint '{}': {}", path_,
                                 std::generic_category().message(fault)));
}

/// A failure must not end the search: the next attempt may find room again.
void Checkpoint::save_news() noexcept {
    try {
        WorkFile now = records_.as_file(saved_.kind, saved_.run_spec);
        if (now.entries == saved_.entries && now.unit_results == saved_.unit_results &&
            !has_failed_)
            return;
        saved_ = std::move(now);
        save();
        has_failed_ = false;
    } catch (const std::exception& fault) {
        if (std::exchange(has_failed_, true)) return;
        for (const char* piece : {"dawson: warning: ", fault.what(), "; the last one stands\n"}) {
            print_error(piece);
        }
    }
}

}  // namespace dawson::cli
