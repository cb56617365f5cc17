#pragma once

#include <chrono>
#include <stdexcept>
#include <string_view>

namespace dawson {

/// The output cannot be written, as when the disk is full.
class OutputError : public std::runtime_error {
public:
    explicit OutputError(int code);

    /// Whether the reader has closed the pipe, which needs no message.
    [[nodiscard]] bool is_closed_pipe() const;

private:
    int code_;
};

/// Writes to standard output, unbuffered. Throws `OutputError`.
void print(std::string_view text);

/// Writes to standard error.
void print_error(std::string_view text);

/// The same, but it drops the text if standard error is blocked.
void print_error_without_waiting(std::string_view text);

/// How long `print` or `print_error` has been waiting for a reader that takes nothing.
std::chrono::steady_clock::duration time_blocked();

/// Whether a person is typing standard input.
bool is_input_a_terminal();

}  // namespace dawson
