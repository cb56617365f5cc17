#pragma once

#include <stdexcept>
#include <string_view>

namespace dawson::cli {

/// Standard output takes no more: the disk is full, say.
class OutputError : public std::runtime_error {
public:
    explicit OutputError(int code);

    /// Then the reader has had enough, and that needs no message.
    [[nodiscard]] bool is_closed_pipe() const;

private:
    int code_;
};

/// Writes to standard output at once, so that a reader sees it. Throws `OutputError`.
void print(std::string_view text);

/// Writes to standard error.
void print_error(std::string_view text);

}  // namespace dawson::cli
