#include "text/byte_source.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>
#include <utility>

namespace dawson {
namespace {

class InputFile {
public:
    explicit InputFile(const std::string& path)
        : descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
          failure_(descriptor_ < 0 ? errno : 0) {}
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile() {
        if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
    }

    std::size_t read(char* buffer, std::size_t size) {
        while (failure_ == 0) {
            const ssize_t count = ::read(descriptor_, buffer, size);
            if (count >= 0) return count;
            if (errno != EINTR) failure_ = errno;
        }
        throw UnreadableInput("cannot read the file: " + std::generic_category().message(failure_));
    }

private:
    int descriptor_;
    int failure_;
};

}  // namespace

ByteSource bytes_of_text(std::string text) {
    return [all = std::move(text), used = std::size_t{0}](char* buffer, std::size_t size) mutable {
        const std::size_t count = all.copy(buffer, size, used);
        used += count;
        return count;
    };
}

ByteSource bytes_of_file(const std::string& path) {
    return [file = std::make_shared<InputFile>(path)](char* buffer, std::size_t size) {
        return file->read(buffer, size);
    };
}

}  // namespace dawson
