#include "platform/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace dawson::cli {
namespace {

/// Returns 0, or the reason why not all was written.
int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t count = ::write(descriptor, text.data(), text.size());
        if (count >= 0) {
            text.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd ready{descriptor, POLLOUT, 0};
            ::poll(&ready, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

}  // namespace

OutputError::OutputError(int code)
    : std::runtime_error("cannot write the output: " + std::generic_category().message(code)),
      code_(code) {}

bool OutputError::is_closed_pipe() const { return code_ == EPIPE; }

void print(std::string_view text) {
    if (const int failure = write_all(STDOUT_FILENO, text)) throw OutputError(failure);
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace dawson::cli
