#include "driver/async_reader.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <mutex>
#include <utility>

namespace dawson::cli {
namespace {

/// Unwinds the reader when nobody wants more.
struct GivenUp {};

/// 0 unless all are regular files.
std::uint64_t size_of_files(const std::vector<std::string>& files) {
    std::uint64_t bytes = 0;
    for (const std::string& file : files.empty() ? std::vector<std::string>{"-"} : files) {
        struct stat facts {};
        const int failed = file == "-" ? fstat(STDIN_FILENO, &facts) : stat(file.c_str(), &facts);
        if (failed != 0 || !S_ISREG(facts.st_mode)) return 0;
        bytes += facts.st_size;
    }
    return bytes;
}

}  // namespace

/// All that the reader touches while it waits, and after it was given up.
struct AsyncReader::Shared {
    std::size_t read(const ByteSource& source, char* buffer, std::size_t size) {
        set_waiting(true);
        std::size_t count = 0;
        try {
            count = source(buffer, size);
        } catch (const InputError&) {
            set_waiting(false);
            throw;
        }
        set_waiting(false);
        bytes_read += count;
        return count;
    }

    void set_waiting(bool value) {
        const std::lock_guard lock(mutex);
        if (is_given_up) throw GivenUp{};
        is_waiting = value;
    }

    std::mutex mutex;
    bool is_waiting = false;
    bool is_given_up = false;
    std::atomic<std::uint64_t> bytes_read{0};
};

AsyncReader::AsyncReader(const Inputs& inputs, std::function<bool(ReadResult)> take,
                         std::function<void(std::exception_ptr)> finish)
    : shared_(std::make_shared<Shared>()), total_bytes_(size_of_files(inputs.files)) {
    Inputs tapped = inputs;
    tapped.tap = [shared = shared_](ByteSource source) -> ByteSource {
        return [shared, source = std::move(source)](char* buffer, std::size_t size) {
            return shared->read(source, buffer, size);
        };
    };
    reader_ = std::thread(
        [tapped = std::move(tapped), take = std::move(take), finish = std::move(finish)] {
            try {
                tapped.for_each_reading([&](ReadResult& reading) {
                    if (!take(std::move(reading))) throw GivenUp{};
                });
                finish(nullptr);
            } catch (const GivenUp&) {
                return;
            } catch (...) {
                finish(std::current_exception());
            }
        });
}

AsyncReader::~AsyncReader() {
    std::unique_lock lock(shared_->mutex);
    shared_->is_given_up = true;
    const bool is_waiting = shared_->is_waiting;
    lock.unlock();
    is_waiting ? reader_.detach() : reader_.join();
}

std::optional<double> AsyncReader::part_read() const {
    if (total_bytes_ == 0) return std::nullopt;
    return static_cast<double>(shared_->bytes_read) / static_cast<double>(total_bytes_);
}

}  // namespace dawson::cli
