#include "platform/console.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <climits>
#include <system_error>

namespace dawson {
namespace {

/// Standard output or standard error. They belong to the process, so each has one global object.
class StandardStream {
public:
    using Clock = std::chrono::steady_clock;

    explicit constexpr StandardStream(int descriptor) : descriptor_(descriptor) {}

    /// Returns 0, or the `errno` that says why not all was written.
    int write(std::string_view text) {
        struct stat facts {};
        const bool is_file = fstat(descriptor_, &facts) == 0 && S_ISREG(facts.st_mode);
        int failure = 0;
        while (!text.empty() && failure == 0) {
            // Writing a pipe in small pieces tells a slow reader from one that takes nothing.
            if (!is_file) waiting_since_ = Clock::now();
            const std::string_view piece = is_file ? text : text.substr(0, PIPE_BUF);
            const ssize_t count = ::write(descriptor_, piece.data(), piece.size());
            if (count >= 0) {
                text.remove_prefix(count);
            } else if (errno == EAGAIN) {
                poll_for_room(-1);
            } else if (errno != EINTR) {
                failure = errno;
            }
        }
        waiting_since_ = Clock::time_point::max();
        return failure;
    }

    /// Waits so many milliseconds at most, or without limit for -1.
    bool poll_for_room(int milliseconds) const {
        pollfd request{descriptor_, POLLOUT, 0};
        return ::poll(&request, 1, milliseconds) > 0;
    }

    [[nodiscard]] Clock::duration time_blocked() const {
        const Clock::time_point now = Clock::now();
        return now - std::min(now, waiting_since_.load());
    }

private:
    int descriptor_;
    std::atomic<Clock::time_point> waiting_since_{Clock::time_point::max()};
};

StandardStream standard_output(STDOUT_FILENO);
StandardStream standard_error(STDERR_FILENO);

}  // namespace

OutputError::OutputError(int code)
    : std::runtime_error("cannot write the output: " + std::generic_category().message(code)),
      code_(code) {}

bool OutputError::is_closed_pipe() const { return code_ == EPIPE; }

void print(std::string_view text) {
    if (const int failure = standard_output.write(text)) throw OutputError(failure);
}

void print_error(std::string_view text) { standard_error.write(text); }

void print_error_without_waiting(std::string_view text) {
    if (standard_error.poll_for_room(0)) print_error(text.substr(0, PIPE_BUF));
}

std::chrono::steady_clock::duration time_blocked() {
    return std::max(standard_output.time_blocked(), standard_error.time_blocked());
}

bool is_input_a_terminal() { return isatty(STDIN_FILENO) != 0; }

}  // namespace dawson
