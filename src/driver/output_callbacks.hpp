#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace dawson {

/// Where a batch writes. Its threads call these one at a time.
struct OutputCallbacks {
    std::function<void(std::string_view)> write;        ///< The results.
    std::function<void(std::string_view)> write_error;  ///< Errors, warnings and statistics.
    /// Optional. It gets the fraction that is done, if that is known, and a description of the
    /// present work, which is empty while there is none.
    std::function<void(std::optional<double>, std::string_view)> show_progress;
};

/// Standard output and standard error, with a progress bar if the latter is a terminal.
OutputCallbacks console_output();

}  // namespace dawson
