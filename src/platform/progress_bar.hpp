#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace dawson {

/// One line on standard error, if that is a terminal and the work has lasted half a second.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    [[nodiscard]] bool is_enabled() const { return is_enabled_; }

    /// `done` runs from 0 to 1, and is nothing if the end is unknown.
    void show(std::optional<double> done, std::string_view detail);

    /// Must come before any other output.
    void clear();

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool is_enabled_;
    bool is_shown_ = false;
};

}  // namespace dawson
